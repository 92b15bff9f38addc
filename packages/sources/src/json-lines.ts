import { isAscii } from "node:buffer";
import { decodeWithEncoding, type Encoding, tryJson } from "@orecart/core/internal";
import { decodeText } from "@orecart/core/text";
import { Batcher } from "./batcher.ts";
import { peek } from "./chunks.ts";
import { type Entries, fault } from "./entry.ts";
import { tooLarge } from "./read-entry.ts";
import type { Scope } from "./scope.ts";
import { HEAD_BYTES } from "./sniff.ts";
import { Unreadable } from "./unreadable.ts";

const LINE_END = /\r{0,2}\n|\r/;

/** After this many blank lines in a row, the file is taken for an archive bomb and the rest is not read. */
const MAX_BLANK_LINES = 1_000_000;

/**
 * Returns the encoding in which to look for a file's line ends, from its first bytes. Windows-1252 counts as UTF-8
 * here, because the two are told apart line by line.
 */
export function encodingOf(head: Buffer): Encoding {
  // Binary data in one line must spoil only that line, and not the whole file.
  const { encoding } = decodeWithEncoding(head.subarray(0, HEAD_BYTES), { allowBinary: true });
  return encoding === "windows-1252" ? "utf-8" : encoding;
}

function firstLines(head: Buffer, encoding: Encoding): string[] {
  return new TextDecoder(encoding)
    .decode(head)
    .trim()
    .split(/[\r\n]+/, 3);
}

/** Reads ahead far enough for `looksLikeJsonLines`, but not much past `limit`. */
export async function peekLines(chunks: AsyncIterable<Buffer>, encoding: Encoding, limit: number) {
  for (let length = 1 << 16, rest = chunks; ; length *= 8) {
    const peeked = await peek(rest, length);
    const lines = firstLines(peeked.head, encoding);
    if (peeked.head.length < length || length > limit || lines.length > 1 || !/^[[{]/.test(lines[0]))
      return peeked;
    rest = peeked.chunks;
  }
}

/**
 * Whether text with no file name is JSON Lines. It must have more than one line, and the first must be a whole JSON
 * array or object. If the first only begins like one, the second must be whole.
 */
export function looksLikeJsonLines(head: Buffer, encoding: Encoding): boolean {
  const [first, second] = firstLines(head, encoding);
  const isWhole = (line: string) => /^[[{]/.test(line) && tryJson(line) !== undefined;
  return second !== undefined && (isWhole(first) || (/^[[{]./.test(first) && isWhole(second)));
}

/** Yields an entry for each line that is not blank. The workers parse them. */
export async function* readJsonLines(
  name: string,
  encoding: Encoding,
  chunks: AsyncIterable<Buffer>,
  scope: Scope,
): Entries {
  const { maxFileSize } = scope.limits;
  const decoder = lineDecoder(encoding);
  const batcher = new Batcher(name, scope);
  let line = 0;
  let lastFound = 0;
  let pending = "";
  let oversized = false;

  const end = (last: string) => {
    const refused = oversized || pending.length + last.length > maxFileSize;
    const text = refused ? "" : decoder.line(pending + last);
    line++;
    if (refused || text.trim() !== "") {
      lastFound = line;
      if (refused) batcher.add(fault(`${name}#${line}`, tooLarge(undefined, maxFileSize)));
      else batcher.addLine(line, text);
    }
    pending = "";
    oversized = false;
  };

  // A line end may straddle two chunks, so carriage returns at the end of one wait for the next.
  let returns = "";
  for await (const chunk of chunks) {
    const decoded = returns + decoder.chunk(chunk);
    returns = /\r{0,2}$/.exec(decoded.slice(-2))?.[0] ?? "";
    const text = decoded.slice(0, decoded.length - returns.length);
    const lines = text.split(text.includes("\r") ? LINE_END : "\n");
    const unfinished = lines.pop() ?? "";
    for (const last of lines) {
      end(last);
      if (batcher.isFull) yield* batcher.flush();
    }
    if (line - lastFound > MAX_BLANK_LINES) {
      yield* batcher.flush();
      throw new Unreadable(
        `found more than ${MAX_BLANK_LINES} blank lines in a row, so the rest was not read`,
      );
    }
    oversized ||= pending.length + unfinished.length > maxFileSize;
    pending = oversized ? "" : pending + unfinished;
    yield* batcher.flush();
  }
  end(decoder.chunk());
  // An empty file still gets its row.
  if (lastFound === 0) batcher.add({ kind: "bytes", name, depth: scope.depth, bytes: new Uint8Array() });
  yield* batcher.flush();
}

/**
 * Decodes a file in two stages. `chunk` gives text that can be cut into lines, and is called with no argument at
 * the end. `line` then finishes each line.
 *
 * UTF-16 is decoded entirely by `chunk`. In any other file `chunk` gives one character for each byte, and `line`
 * decodes them, so that how a line is read never depends on where a chunk ended.
 */
function lineDecoder(encoding: Encoding): { chunk(chunk?: Buffer): string; line(text: string): string } {
  if (encoding !== "utf-8") {
    const decoder = new TextDecoder(encoding);
    return { chunk: (chunk) => decoder.decode(chunk, { stream: chunk !== undefined }), line: (text) => text };
  }
  let isPlain = true;
  return {
    chunk(chunk = Buffer.alloc(0)) {
      isPlain &&= isAscii(chunk);
      return chunk.toString("latin1");
    },
    line(text) {
      if (isPlain || !/[\x80-\xff]/.test(text)) return text;
      try {
        return decodeText(Buffer.from(text, "latin1"));
      } catch {
        // The line is binary data. It is passed on as it is, and is then reported as invalid JSON.
        return text;
      }
    },
  };
}
