import type { Worker } from "node:worker_threads";

/**
 * 7-Zip cannot pause, so it runs on a thread that can be made to wait. Starting one costs more than reading a small
 * archive, so it is kept for the next. An archive inside another needs a second.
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

  /** Ends the idle threads once `source` has ended, or has been left. */
  async *during<T>(source: AsyncIterable<T>): AsyncGenerator<T> {
    try {
      yield* source;
    } finally {
      await Promise.all(this.#idle.splice(0).map((worker) => worker.terminate()));
    }
  }
}
