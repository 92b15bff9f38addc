import { isAscii } from "node:buffer";
import { detectEncoding, tryJson } from "@orecart/core/internal";
import { decodeText } from "@orecart/core/text";
import { Batcher } from "./batcher.ts";
import { peek } from "./chunks.ts";
import { type Entries, fault } from "./entry.ts";
import { tooLarge } from "./read-entry.ts";
import type { Scope } from "./scope.ts";
import { Unreadable } from "./unreadable.ts";

const LINE_END = /\r{0,2}\n|\r/;

/** Past this many in a row, blank lines are a bomb and no longer untidiness. */
const MAX_BLANK_LINES = 1_000_000;

function firstLines(head: Buffer): string[] {
  return new TextDecoder(detectEncoding(head))
    .decode(head)
    .trim()
    .split(/[\r\n]+/, 3);
}

/** Reads ahead far enough for `looksLikeJsonLines`, but not much past `limit`. */
export async function peekLines(chunks: AsyncIterable<Buffer>, limit: number) {
  for (let length = 1 << 16, rest = chunks; ; length *= 8) {
    const peeked = await peek(rest, length);
    const lines = firstLines(peeked.head);
    if (peeked.head.length < length || length > limit || lines.length > 1 || !/^[[{]/.test(lines[0]))
      return peeked;
    rest = peeked.chunks;
  }
}

/** More than one line, and a whole JSON array or object on the first, or on the second if the first is broken. */
export function looksLikeJsonLines(head: Buffer): boolean {
  const [first, second] = firstLines(head);
  const isWhole = (line: string) => /^[[{]/.test(line) && tryJson(line) !== undefined;
  return second !== undefined && (isWhole(first) || (/^[[{]./.test(first) && isWhole(second)));
}

/** An entry for each line that is not blank. The workers parse them. */
export async function* readJsonLines(
  name: string,
  head: Buffer,
  chunks: AsyncIterable<Buffer>,
  scope: Scope,
): Entries {
  const { maxFileSize } = scope.limits;
  const decoder = lineDecoder(head);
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
 * `chunk` gives text that can be cut into lines; a call without one ends it. Unless the file is UTF-16, that text has
 * a character for each byte, and `line` decodes it, so that no line's reading depends on where a chunk ended.
 */
function lineDecoder(head: Buffer): { chunk(chunk?: Buffer): string; line(text: string): string } {
  const encoding = detectEncoding(head);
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
        // Binary data is no JSON either, and gets that row.
        return text;
      }
    },
  };
}
