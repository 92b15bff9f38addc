import { createRequire } from "node:module";
import { causeOf, RunError } from "@orecart/messages";
import type { Batch } from "@orecart/sources";
import type { Piscina } from "piscina";
import type { Row } from "../output/format.ts";
import { type CONTAINER, type Outcome, SLICE_MS, type Task, type TaskResult, type Wants } from "./task.ts";

export type WorkerSpec<T> = {
  /** A file built from a `.worker.ts` whose default export is `serve(…)`. */
  url: URL;
  /** What each worker is given once, as its `workerData`. */
  data: unknown;
  /** The row for an item that ended its worker twice. */
  lost(item: T, cause: string): Row;
};

/**
 * A range of a batch. A batch starts as one piece, and is cut into a chain of them when it is too slow for one task,
 * holds a container or has ended a worker.
 */
export type Piece<T> = {
  batch: Batch<T>;
  from: number;
  to: number;
  /** How often it has ended a worker. */
  deaths: number;
  outcome?: Outcome | typeof CONTAINER;
  next?: Piece<T>;
};

/** piscina's options for a file built from a `.worker.ts`, which the app's start-worker.cjs loads. */
export function workerFile(worker: URL): { filename: string; argv: string[] } {
  return { filename: new URL("start-worker.cjs", worker).href, argv: [worker.href] };
}

/** Solves pieces on worker threads, cut to take about half a slice of time. */
export class Pool<T> {
  #piscina: Piscina | undefined;
  /** Oldest first, so that the rows holding up the output are solved first. */
  readonly #waiting: Piece<T>[] = [];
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

  submit(piece: Piece<T>): void {
    this.#waiting.push(piece);
    this.#dispatch();
  }

  close(): Promise<void> {
    this.#closed ??= Promise.resolve(this.#piscina?.destroy().catch(() => {}));
    return this.#closed;
  }

  #dispatch(): void {
    // A quick task has another queued behind it, so that no worker waits while that is being cut.
    const limit = this.workers * (this.#size > 8 ? 2 : 1);
    while (this.#running < limit && this.#waiting.length > 0 && !this.#closed) {
      const [piece] = this.#waiting;
      const rest = cut(piece, piece.deaths > 0 ? 1 : this.#size);
      if (rest) this.#waiting[0] = rest;
      else this.#waiting.shift();
      this.#running++;
      this.#run(piece).then(() => {
        this.#running--;
        this.#dispatch();
      }, this.events.failed);
    }
  }

  async #run(piece: Piece<T>): Promise<void> {
    const { batch, from, to } = piece;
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
      if (piece.deaths++ === 0) this.#waiting.unshift(piece);
      else {
        piece.outcome = { rows: [this.worker.lost(batch.at(from) as T, causeOf(error))] };
        this.events.solved();
      }
      return;
    }
    let rest: Piece<T> | undefined = piece;
    for (const part of reply.parts) {
      const solved = rest as Piece<T>;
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
      // Left alone, each thread keeps up to 48 MB for new objects, though a block's are garbage within a few.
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

/** Keeps the first `count` items, and returns the rest, if any, which follows it in the chain. */
function cut<T>(piece: Piece<T>, count: number): Piece<T> | undefined {
  const from = piece.from + count;
  if (from >= piece.to) return undefined;
  piece.next = { ...piece, from, outcome: undefined };
  piece.to = from;
  return piece.next;
}
