/** The threads on which 7-Zip runs, and the messages that pass between them and the listing. */
import type { Worker } from "node:worker_threads";

/**
 * An archive is sent as ranges to be read end to end. Each is bytes, or a range of an open file, since a file
 * descriptor is valid on every thread.
 */
export type ByteRange = Uint8Array | { fd: number; start: number; size: number };

/**
 * Asks the thread to unpack one archive. `type` is 7-Zip's name for the format. `hasOwnNames` is false for a single
 * compressed stream, and for a zip that we built ourselves. `credit` is a shared count of how many more responses
 * the thread may send.
 */
export type UnpackRequest = { type: string; ranges: ByteRange[]; hasOwnNames: boolean; credit: Int32Array };

export type Defect = "encrypted" | "damaged" | "truncated" | "method" | "memory" | "link" | "stray";

/** Some of a member's bytes. A small member comes in one piece. Only a member's last piece can have a `defect`. */
export type Piece = { name: string; length: number; isLast: boolean; defect?: Defect };

/**
 * `bytes` holds the bytes of all the pieces, end to end. Only the last response has `end`. A defect in it concerns
 * the whole archive, not one member.
 */
export type UnpackResponse = { pieces: Piece[]; bytes: Uint8Array; end?: { defect?: Defect } };

/** 7-Zip may use this much memory for its dictionaries and its list of members. Every preset of every format fits. */
export const MEMORY_CAP = 512 * 2 ** 20;

/**
 * A pool of threads for 7-Zip. It cannot pause, so it runs on a thread that can be made to wait. Starting a thread
 * costs more than reading a small archive, so each is kept for the next. An archive inside another needs a second
 * thread.
 */
export class Threads {
  readonly #idle: Worker[] = [];

  take(): Worker {
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    return (
      this.#idle.pop() ?? new Worker(new URL("./seven-zip.worker.js", import.meta.url), { execArgv: [] })
    );
  }

  keep(worker: Worker): void {
    this.#idle.push(worker);
  }

  /** Yields all of `source`, and ends the idle threads once it is finished or abandoned. */
  async *during<T>(source: AsyncIterable<T>): AsyncGenerator<T> {
    try {
      yield* source;
    } finally {
      await Promise.all(this.#idle.splice(0).map((worker) => worker.terminate()));
    }
  }
}
