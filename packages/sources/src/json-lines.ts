import { type Encoding, tryJson } from "@orecart/core/internal";
import { Batcher } from "./batcher.ts";
import { peek } from "./chunks.ts";
import { type Entries, fault } from "./entry.ts";
import { tooLarge } from "./read-entry.ts";
import type { Scope } from "./scope.ts";
import { lineDecoder } from "./text-stream.ts";
import { Unreadable } from "./unreadable.ts";

const LINE_END = /\r{0,2}\n|\r/;

/** After this many blank lines in a row, the file is taken for an archive bomb and the rest is not read. */
const MAX_BLANK_LINES = 1_000_000;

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
