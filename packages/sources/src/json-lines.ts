import { type Encoding, tryJson } from "@orecart/core/internal";
import { Batcher } from "./batcher.ts";
import { peek } from "./chunks.ts";
import { type Entries, fault } from "./entry.ts";
import { LineCutter } from "./line-cutter.ts";
import type { Scope } from "./scope.ts";
import { asciiCompatible, decodeLine } from "./text-stream.ts";
import { Oversized, Unreadable } from "./unreadable.ts";

/** After this many blank lines in a row, the file is taken for an archive bomb and the rest is not read. */
const MAX_BLANK_LINES = 1_000_000;

const PIECE_BYTES = 1 << 15;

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

/**
 * Yields an entry for each line that is not blank. The workers parse them. If the stream `mayPause`, as a pipe may,
 * lines are handed on without waiting for a full batch.
 */
export async function* readJsonLines(
  name: string,
  encoding: Encoding,
  chunks: AsyncIterable<Buffer>,
  scope: Scope,
  mayPause: boolean,
): Entries {
  const { maxFileSize } = scope.limits;
  const batcher = new Batcher(name, scope);
  let line = 0;
  let lastFound = 0;
  const cutter = new LineCutter(maxFileSize, (bytes) => {
    line++;
    if (bytes && isBlank(bytes)) return;
    lastFound = line;
    if (bytes) batcher.addLine(line, bytes);
    else batcher.add(fault(`${name}#${line}`, new Oversized(undefined, maxFileSize)));
  });

  try {
    for await (const chunk of asciiCompatible(chunks, encoding)) {
      // A megabyte of very short lines would make too large a block.
      for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
        cutter.push(chunk.subarray(at, at + PIECE_BYTES));
        if (batcher.isFull) yield* batcher.flush();
      }
      if (line - lastFound > MAX_BLANK_LINES)
        throw new Unreadable(
          "too-large",
          `found more than ${MAX_BLANK_LINES} blank lines in a row, so the rest was not read`,
        );
      if (mayPause) yield* batcher.flush();
    }
  } catch (error) {
    yield* batcher.flush();
    throw error;
  }
  cutter.finish();
  // An empty file still gets its row.
  if (lastFound === 0) batcher.add({ kind: "bytes", name, depth: scope.depth, bytes: new Uint8Array() });
  yield* batcher.flush();
}

function isBlank(line: Uint8Array): boolean {
  const beginsVisibly = line[0] > 0x20 && line[0] < 0x7f;
  return line.length === 0 || (!beginsVisibly && decodeLine(line).trim() === "");
}
