/** Keeps bytes that can be read only once, so that they can be read again. */
import { closeSync, writeFileSync } from "node:fs";
import type { Chunks } from "./chunks.ts";
import { openNameless } from "./nameless.ts";
import { readFully } from "./read-entry.ts";
import type { Source } from "./window.ts";

/** This many bytes are held in memory, and the rest go to a temporary file. */
const MOST_HELD = 4 << 20;
/** A whole archive of up to this size stays in memory, and a larger one goes to a temporary file. */
const MOST_HELD_WHOLE = 16 << 20;
const CHUNK_BYTES = 1 << 16;

export class Spool {
  size = 0;
  #held = Buffer.alloc(0);
  #fd: number | undefined;

  append(chunk: Buffer): void {
    const fits = Math.max(0, Math.min(chunk.length, MOST_HELD - this.size));
    if (fits > 0 && this.size + fits > this.#held.length)
      this.#held = Buffer.concat([this.#held], Math.min(MOST_HELD, 2 * (this.size + fits)));
    if (fits > 0) chunk.copy(this.#held, this.size, 0, fits);
    if (fits < chunk.length) {
      this.#fd ??= openNameless();
      writeFileSync(this.#fd, chunk.subarray(fits));
    }
    this.size += chunk.length;
  }

  /** Yields the bytes from `start` to `end`, including any that are appended meanwhile. */
  *read(start = 0, end = Infinity): Generator<Buffer> {
    for (let at = start; at < Math.min(end, this.size); ) {
      const to = Math.min(end, this.size, at + CHUNK_BYTES, at < MOST_HELD ? MOST_HELD : Infinity);
      const chunk = at < MOST_HELD ? this.#held.subarray(at, to) : Buffer.allocUnsafe(to - at);
      if (at >= MOST_HELD) readFully(this.#fd as number, chunk, at - MOST_HELD);
      at = to;
      yield chunk;
    }
  }

  close(): void {
    if (this.#fd !== undefined) closeSync(this.#fd);
  }
}

/** A whole stream. `read` gives its bytes, and then throws what the stream threw, if anything. */
export type Spooled = { read(): Generator<Buffer>; close(): void };

export async function spool(chunks: Chunks): Promise<Spooled> {
  const kept = new Spool();
  let failure: unknown;
  try {
    for await (const chunk of chunks) kept.append(chunk);
  } catch (error) {
    failure = error;
  }
  return {
    *read() {
      yield* kept.read();
      if (failure) throw failure;
    },
    close: () => kept.close(),
  };
}

/** Keeps a whole stream where it can be read at any position. Returns undefined if it has more than `limit` bytes. */
export async function keepWhole(chunks: Chunks, limit: number, statedSize = 0): Promise<Source | undefined> {
  if (statedSize > limit) return undefined;
  const held: Buffer[] = [];
  let size = 0;
  let fd: number | undefined;
  let isKept = false;
  try {
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > limit) return undefined;
      held.push(chunk);
      if (size <= MOST_HELD_WHOLE) continue;
      fd ??= openNameless();
      for (const part of held.splice(0)) writeFileSync(fd, part);
    }
    isKept = true;
    return fd === undefined ? Buffer.concat(held) : { fd, size };
  } finally {
    if (fd !== undefined && !isKept) closeSync(fd);
  }
}
