import { type Encoding, tryJson } from "@orecart/core/internal";
import { Batcher } from "./batcher.ts";
import { peek } from "./chunks.ts";
import { type Entries, fault } from "./entry.ts";
import type { OpenFile } from "./file-block.ts";
import { isVisible, LineCutter } from "./line-cutter.ts";
import type { Scope } from "./scope.ts";
import { asciiCompatible, decodeLine } from "./text-stream.ts";
import { Oversized, Unreadable } from "./unreadable.ts";

/** After this many blank lines in a row, the file is taken for an archive bomb and the rest is not read. */
const MAX_BLANK_LINES = 1_000_000;

const PIECE_BYTES = 1 << 16;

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
 * lines are handed on without waiting for a full batch. If the text is `placed` in a file, its bytes are left there.
 */
export async function* readJsonLines(
  {
    name,
    encoding,
    chunks,
    mayPause,
  }: { name: string; encoding: Encoding; chunks: AsyncIterable<Buffer>; mayPause: boolean },
  scope: Scope,
  placed?: { file: OpenFile; start: number },
): Entries {
  const { maxFileSize } = scope.limits;
  const batcher = new Batcher(name, scope, placed?.file);
  const start = placed?.start ?? 0;
  let line = 0;
  let lastFound = 0;
  const place = (position: number, length: number) => {
    lastFound = ++line;
    batcher.placeLine(line, start + position, length);
  };
  const onLine = (bytes: Uint8Array | undefined, position: number) => {
    if (bytes && isBlank(bytes)) line++;
    else if (bytes && placed) place(position, bytes.length);
    else {
      lastFound = ++line;
      if (bytes) batcher.addLine(line, bytes);
      else batcher.add(fault(`${name}#${line}`, new Oversized(undefined, maxFileSize)));
    }
  };
  const cutter = new LineCutter(maxFileSize, onLine, placed && place);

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
  return line.length === 0 || (!isVisible(line[0]) && decodeLine(line).trim() === "");
}
