/** Solves items on the pool, and gives their results back in order, in bounded memory. */
import type { Item, Job, Row } from "../job.ts";
import { Pool, type Slot } from "./pool.ts";

/** How far the workers may run ahead of the oldest unsolved item. */
const WINDOW_ITEMS = 8192;
const WINDOW_BYTES = 32 << 20;

export class Solver<T extends Item> {
  readonly #pool: Pool<T>;
  #failure: { error: unknown } | undefined;
  #sleepers: (() => void)[] = [];
  /** For each key, the first slot that had it, and the later ones that wait for it. */
  readonly #firstTwins = new Map<string, Row | Slot<T>[]>();
  readonly #twinKeys = new Map<Slot<T>, string>();

  constructor(
    readonly job: Job<T>,
    workers: number,
  ) {
    this.#pool = new Pool(job, workers, {
      solved: (slots) => {
        if (job.twins) for (const slot of slots) this.#shareWithTwins(slot);
        this.#wake();
      },
      failed: (error) => this.#fail(error),
    });
  }

  /** May be called again, for a container's contents, while an outer call waits. */
  async *solve(batches: AsyncIterable<T[]>): AsyncGenerator<Slot<T>[]> {
    const window: Slot<T>[][] = [];
    let items = 0;
    let bytes = 0;
    let listed = false;
    const weigh = (slots: Slot<T>[]) => slots.reduce((sum, slot) => sum + this.job.weigh(slot.item), 0);

    const fill = async () => {
      let lone: Slot<T> | undefined;
      let count = 0;
      for await (const batch of batches) {
        const slots = batch.map((item): Slot<T> => ({ item, result: undefined }));
        if (slots.length === 0) continue;
        window.push([...slots]);
        items += slots.length;
        bytes += weigh(slots);
        count += slots.length;
        // A first item that comes by itself waits to see if it is the only one.
        if (count === 1) lone = slots[0];
        else {
          this.#start(lone ? [lone, ...slots] : slots, false);
          lone = undefined;
          // Sources rarely wait for anything, so replies from the workers need to be let in.
          await new Promise(setImmediate);
        }
        while (count > 1 && (items > WINDOW_ITEMS || bytes > WINDOW_BYTES) && !this.#failure)
          await this.#sleep();
        // Leaving the loop closes the files that the sources hold.
        if (this.#failure) return;
      }
      if (lone) this.#start([lone], true);
      listed = true;
      this.#wake();
    };
    fill().catch((error) => this.#fail(error));

    while (!listed || window.length > 0) {
      if (this.#failure) throw this.#failure.error;
      const [oldest = []] = window;
      const unsolved = oldest.findIndex((slot) => slot.result === undefined);
      const ready = oldest.splice(0, unsolved < 0 ? oldest.length : unsolved);
      if (ready.length === 0) {
        await this.#sleep();
        continue;
      }
      if (oldest.length === 0) window.shift();
      items -= ready.length;
      bytes -= weigh(ready);
      this.#wake();
      yield ready;
    }
  }

  /** Ends the threads. Whoever still waits for a result gets `reason` thrown. */
  close(reason?: unknown): Promise<void> {
    this.#fail(reason);
    return this.#pool.close();
  }

  #start(slots: Slot<T>[], alone: boolean): void {
    if (alone) slots[0].result = this.job.solveInline?.(slots[0].item);
    this.#pool.submit(slots.filter((slot) => slot.result === undefined && !this.#joinTwin(slot)));
    this.#wake();
  }

  #joinTwin(slot: Slot<T>): boolean {
    const key = this.job.twins?.key(slot.item);
    if (key === undefined) return false;
    const first = this.#firstTwins.get(key);
    if (first === undefined) {
      this.#firstTwins.set(key, []);
      this.#twinKeys.set(slot, key);
    } else if (Array.isArray(first)) first.push(slot);
    else slot.result = this.job.twins?.adopt(slot.item, first);
    return first !== undefined;
  }

  #shareWithTwins(slot: Slot<T>): void {
    const key = this.#twinKeys.get(slot);
    if (key === undefined || !slot.result) return;
    for (const twin of this.#firstTwins.get(key) as Slot<T>[])
      twin.result = this.job.twins?.adopt(twin.item, slot.result);
    this.#firstTwins.set(key, slot.result);
    this.#twinKeys.delete(slot);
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
