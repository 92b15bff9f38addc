/** Reads a file on disk from its start, and keeps the tally's progress. */
import { read } from "node:fs";
import { promisify } from "node:util";
import type { OpenFile } from "./file-block.ts";
import { readFully } from "./read-entry.ts";
import type { Scope } from "./scope.ts";
import { HEAD_BYTES } from "./sniff.ts";

const CHUNK_BYTES = 1 << 16;
const PASSING_BYTES = 1 << 20;

export function* fileChunks(fd: number, size: number, { tally }: Scope): Generator<Buffer> {
  const progress = tally.enter(size);
  try {
    // The first chunk is small, since it may be all that is needed.
    for (let wanted = HEAD_BYTES * 8; progress.done < size; wanted = CHUNK_BYTES) {
      const chunk = Buffer.allocUnsafe(Math.min(wanted, size - progress.done));
      const length = readFully(fd, chunk, progress.done);
      if (length === 0) return;
      yield chunk.subarray(0, length);
      progress.done += length;
    }
  } finally {
    tally.leave();
  }
}

/**
 * The same for a reader that keeps none of the bytes. Each chunk is valid only until the next is asked for, and
 * meanwhile the one after it is read on another thread.
 */
export async function* passingChunks({ fd, size }: OpenFile, { tally }: Scope): AsyncGenerator<Buffer> {
  const progress = tally.enter(size);
  const buffers = [0, 1].map(() => Buffer.allocUnsafeSlow(PASSING_BYTES));
  const readNext = () =>
    promisify(read)(
      fd,
      buffers.reverse()[0],
      0,
      Math.min(PASSING_BYTES, size - progress.done),
      progress.done,
    );
  let reading = readNext();
  try {
    for (let got = await reading; got.bytesRead > 0; got = await reading) {
      progress.done += got.bytesRead;
      reading = readNext();
      // Its failure is thrown when it is awaited.
      reading.catch(() => {});
      yield got.buffer.subarray(0, got.bytesRead);
    }
  } finally {
    // The file must stay open until then.
    await reading.catch(() => {});
    tally.leave();
  }
}
