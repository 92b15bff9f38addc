import { createRequire } from "node:module";
import { causeOf, RunError } from "@orecart/messages";
import type { Piscina } from "piscina";
import type { Item, Job } from "../job.ts";
import { cut, type Piece } from "./piece.ts";
import { type Reply, SLICE_MS, type Task, type Wants } from "./reply.ts";
import { workerFile } from "./worker-file.ts";

/** Solves pieces on worker threads, cut to take about half a slice of time. */
export class Pool<T extends Item> {
  #piscina: Piscina | undefined;
  /** Oldest first, so that the rows holding up the output are solved first. */
  readonly #waiting: Piece<T>[] = [];
  #running = 0;
  /** How many items a task may have. */
  #size = 1;
  #closed: Promise<void> | undefined;

  constructor(
    readonly job: Job<T>,
    readonly workers: number,
    readonly wants: Wants,
    readonly events: { solved(piece: Piece<T>): void; failed(error: unknown): void },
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
    let reply: Reply;
    try {
      reply = await this.#piscina.run(task);
    } catch (error) {
      if (this.#closed) return;
      // Any of its items may be to blame, so each is tried again alone.
      if (piece.deaths++ === 0) this.#waiting.unshift(piece);
      else {
        piece.outcome = { rows: [this.job.lost(batch.at(from) as T, causeOf(error))] };
        this.events.solved(piece);
      }
      return;
    }
    let rest: Piece<T> | undefined = piece;
    for (const part of reply.parts) {
      const solved = rest as Piece<T>;
      rest = cut(solved, part?.count ?? 1);
      solved.outcome = part;
      this.events.solved(solved);
    }
    if (rest) this.#waiting.unshift(rest);
    const fits = Math.floor((((rest?.from ?? to) - from) * SLICE_MS) / 2 / Math.max(reply.ms, 0.01));
    this.#size = Math.max(1, Math.min(fits, this.#size * 16));
  }

  #start(): Piscina {
    const { Piscina }: typeof import("piscina") = createRequire(import.meta.url)("piscina");
    const piscina = new Piscina({
      ...workerFile(this.job.worker),
      workerData: this.job.workerData,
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
