import { createRequire } from "node:module";
import { causeOf, RunError } from "@orecart/messages";
import type { Batch } from "@orecart/sources";
import type { Piscina } from "piscina";
import type { Row } from "../output/format.ts";
import { type CONTAINER, type RowPayload, SLICE_MS, type Task, type TaskResult, type Wants } from "./task.ts";

export type WorkerSpec<T> = {
  /** A file built from a `.worker.ts` whose default export is `serve(…)`. */
  url: URL;
  /** What each worker is given once, as its `workerData`. */
  data: unknown;
  /** Makes the row for an item that crashed its worker twice. */
  lost(item: T, cause: string): Row;
};

/**
 * A range of items in a batch. A batch starts as one range, and is cut into a linked list of them when it is too
 * slow for one task, holds a container or has crashed a worker.
 */
export type BatchRange<T> = {
  batch: Batch<T>;
  from: number;
  to: number;
  /** How often this range has crashed a worker. */
  crashes: number;
  outcome?: RowPayload | typeof CONTAINER;
  next?: BatchRange<T>;
};

/** Returns piscina's options for a file built from a `.worker.ts`, which the app's start-worker.cjs loads. */
export function workerFile(worker: URL): { filename: string; argv: string[] } {
  return { filename: new URL("start-worker.cjs", worker).href, argv: [worker.href] };
}

/** Solves ranges on worker threads, and cuts them so that each task takes about half of `SLICE_MS`. */
export class Pool<T> {
  #piscina: Piscina | undefined;
  /** The ranges that wait for a worker, oldest first, so that the rows holding up the output are solved first. */
  readonly #waiting: BatchRange<T>[] = [];
  #running = 0;
  /** How many items a task may have. */
  #size = 1;
  #closed: Promise<void> | undefined;

  constructor(
    readonly worker: WorkerSpec<T>,
    readonly workers: number,
    readonly wants: Wants,
    readonly events: { solved(): void; failed(error: unknown): void },
  ) {}

  submit(range: BatchRange<T>): void {
    this.#waiting.push(range);
    this.#dispatch();
  }

  close(): Promise<void> {
    this.#closed ??= Promise.resolve(this.#piscina?.destroy().catch(() => {}));
    return this.#closed;
  }

  #dispatch(): void {
    // When items are quick, each worker has a second task queued, so that it does not wait while the next is
    // prepared.
    const limit = this.workers * (this.#size > 8 ? 2 : 1);
    while (this.#running < limit && this.#waiting.length > 0 && !this.#closed) {
      const [range] = this.#waiting;
      const rest = cut(range, range.crashes > 0 ? 1 : this.#size);
      if (rest) this.#waiting[0] = rest;
      else this.#waiting.shift();
      this.#running++;
      this.#run(range).then(() => {
        this.#running--;
        this.#dispatch();
      }, this.events.failed);
    }
  }

  async #run(range: BatchRange<T>): Promise<void> {
    const { batch, from, to } = range;
    const task: Task = {
      items: to - from === batch.length ? batch : batch.slice(from, to),
      wants: this.wants,
    };
    this.#piscina ??= this.#start();
    let reply: TaskResult;
    try {
      reply = await this.#piscina.run(task);
    } catch (error) {
      if (this.#closed) return;
      // Any of its items may be to blame, so each is tried again alone.
      range.crashes++;
      if (range.crashes === 1) this.#waiting.unshift(range);
      else {
        range.outcome = { rows: [this.worker.lost(batch.at(from) as T, causeOf(error))] };
        this.events.solved();
      }
      return;
    }
    let rest: BatchRange<T> | undefined = range;
    for (const part of reply.parts) {
      const solved = rest as BatchRange<T>;
      rest = cut(solved, part.count);
      solved.outcome = part.outcome;
    }
    this.events.solved();
    if (rest) this.#waiting.unshift(rest);
    // The next task gets as many items as this one's speed fits into half a slice, but grows at most 16-fold.
    const fits = Math.floor((((rest?.from ?? to) - from) * SLICE_MS) / 2 / Math.max(reply.ms, 0.01));
    this.#size = Math.max(1, Math.min(fits, this.#size * 16));
  }

  #start(): Piscina {
    // A run of one input never starts a pool, so it need not load piscina.
    const { Piscina }: typeof import("piscina") = createRequire(import.meta.url)("piscina");
    const piscina = new Piscina({
      ...workerFile(this.worker.url),
      workerData: this.worker.data,
      minThreads: Math.min(this.workers, 2),
      maxThreads: this.workers,
      // By default each thread keeps up to 48 MB for new objects, though a block's objects are garbage after a few
      // megabytes.
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
      idleTimeout: 60_000,
      recordTiming: false,
    });
    // A worker that dies on a task rejects that task. This is for one that cannot even start.
    piscina.on("error", (error) =>
      this.events.failed(new RunError("worker-failed", `a worker failed: ${causeOf(error)}`)),
    );
    return piscina;
  }
}

/** Shortens a range to its first `count` items. The rest, if any, is linked after it and returned. */
function cut<T>(range: BatchRange<T>, count: number): BatchRange<T> | undefined {
  const from = range.from + count;
  if (from >= range.to) return undefined;
  range.next = { ...range, from, outcome: undefined };
  range.to = from;
  return range.next;
}
