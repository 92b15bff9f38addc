/** Solves batches on the pool, and yields their results in order, in bounded memory. */
import { BATCH, type Batch } from "@orecart/sources";
import { type BatchRange, RangeQueue, type WorkerSpec } from "./range-queue.ts";
import type { CONTAINER, RowPayload, Wants } from "./task.ts";

/** The result of `count` consecutive items, which end with `last`. A container always comes by itself. */
export type Scheduled<T> = { outcome: RowPayload | typeof CONTAINER; count: number; last: T };

/** The listing may run this many batches ahead of the oldest row that has not been taken, besides one for each worker. */
const SPARE_BATCHES = 2;
/** The items that are ahead may hold this many bytes between them. */
const WINDOW_BYTES = 32 << 20;

export class Scheduler<T> {
  readonly #queue: RangeQueue<T>;
  readonly #listings = new Set<Promise<unknown>>();
  readonly #mostItems: number;
  #failure: { error: unknown } | undefined;
  #sleepers: (() => void)[] = [];

  constructor(worker: WorkerSpec<T>, workers: number, wants: Wants) {
    this.#mostItems = BATCH * (workers + SPARE_BATCHES);
    this.#queue = new RangeQueue(worker, workers, wants, {
      solved: () => this.#wake(),
      failed: (error) => this.#fail(error),
    });
  }

  /** `weigh` gives the bytes that a batch holds while it waits. A second call may be made while the first is paused. */
  async *solve(
    batches: AsyncIterable<Batch<T>> | Iterable<Batch<T>>,
    weigh: (batch: Batch<T>) => number = () => 0,
  ): AsyncGenerator<Scheduled<T>> {
    /** For each batch, the first range that has not been yielded. */
    const window: { range: BatchRange<T>; weight: number }[] = [];
    let items = 0;
    let bytes = 0;
    let listed = false;

    const fill = async () => {
      for await (const batch of batches) {
        if (batch.length === 0) continue;
        const range: BatchRange<T> = { batch, from: 0, to: batch.length, crashes: 0 };
        const weight = weigh(batch);
        window.push({ range, weight });
        items += batch.length;
        bytes += weight;
        this.#queue.submit(range);
        // Sources rarely wait for anything, so the event loop is given a turn to receive the workers' replies.
        await new Promise(setImmediate);
        while ((items > this.#mostItems || bytes > WINDOW_BYTES) && !this.#failure) await this.#sleep();
        // Leaving the loop closes the files that the sources hold.
        if (this.#failure) return;
      }
      listed = true;
      this.#wake();
    };
    const listing = fill().catch((error) => this.#fail(error));
    this.#listings.add(listing);

    while (!listed || window.length > 0) {
      if (this.#failure) throw this.#failure.error;
      const range = window[0]?.range;
      if (range?.outcome === undefined) {
        await this.#sleep();
        continue;
      }
      if (range.next) window[0].range = range.next;
      else bytes -= window.splice(0, 1)[0].weight;
      items -= range.to - range.from;
      this.#wake();
      yield { outcome: range.outcome, count: range.to - range.from, last: range.batch.at(range.to - 1) as T };
    }
    this.#listings.delete(listing);
  }

  /** Ends this run's work on the pool. Whoever still waits for a result gets `reason` thrown. */
  close(reason?: unknown): void {
    this.#fail(reason);
    this.#queue.close();
  }

  /** After `close`, settles once the sources have let go of their files and threads. */
  get released(): Promise<unknown> {
    return Promise.all(this.#listings);
  }

  #fail(error: unknown): void {
    this.#failure ??= { error };
    this.#wake();
  }

  #sleep(): Promise<void> {
    return new Promise((resolve) => this.#sleepers.push(resolve));
  }

  #wake(): void {
    for (const resolve of this.#sleepers.splice(0)) resolve();
  }
}
