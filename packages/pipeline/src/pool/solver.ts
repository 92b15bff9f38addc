/** Solves batches on the pool, and gives them back in order, piece by piece, in bounded memory. */
import type { Batch } from "@orecart/sources";
import type { Item, Job } from "../job.ts";
import { cut, type Piece } from "./piece.ts";
import { Pool } from "./pool.ts";
import type { Wants } from "./reply.ts";
import { Twins } from "./twins.ts";

/** How far the listing and the workers may run ahead of the oldest row that has not been taken. */
const WINDOW_ITEMS = 8192;
const WINDOW_BYTES = 32 << 20;

export class Solver<T extends Item> {
  readonly #pool: Pool<T>;
  readonly #twins: Twins<T> | undefined;
  readonly #listings = new Set<Promise<unknown>>();
  #failure: { error: unknown } | undefined;
  #sleepers: (() => void)[] = [];

  constructor(
    readonly job: Job<T>,
    workers: number,
    wants: Wants,
  ) {
    this.#twins = job.twins && new Twins(job.twins);
    this.#pool = new Pool(job, workers, wants, {
      solved: (piece) => {
        this.#twins?.share(piece);
        this.#wake();
      },
      failed: (error) => this.#fail(error),
    });
  }

  /** May be called again, for a container's contents, while an outer call waits. */
  async *solve(batches: AsyncIterable<Batch<T>>): AsyncGenerator<Piece<T>> {
    /** For each batch, the first piece that has not been given back. */
    const window: { piece: Piece<T>; weight: number }[] = [];
    let items = 0;
    let bytes = 0;
    let listed = false;

    const fill = async () => {
      let lone: Piece<T> | undefined;
      let count = 0;
      for await (const batch of batches) {
        if (batch.length === 0) continue;
        const piece: Piece<T> = { batch, from: 0, to: batch.length, deaths: 0 };
        const weight = batch.weight ?? [...batch].reduce((sum, item) => sum + this.job.weigh(item), 0);
        window.push({ piece, weight });
        items += batch.length;
        bytes += weight;
        count += batch.length;
        // A first item that comes by itself waits to see if it is the only one.
        if (count === 1) lone = piece;
        else {
          if (lone) this.#start(lone);
          lone = undefined;
          this.#start(piece);
          // Sources rarely wait for anything, so replies from the workers need to be let in.
          await new Promise(setImmediate);
        }
        while (count > 1 && (items > WINDOW_ITEMS || bytes > WINDOW_BYTES) && !this.#failure)
          await this.#sleep();
        // Leaving the loop closes the files that the sources hold.
        if (this.#failure) return;
      }
      if (lone) this.#startLone(lone);
      listed = true;
      this.#wake();
    };
    const listing = fill().catch((error) => this.#fail(error));
    this.#listings.add(listing);

    while (!listed || window.length > 0) {
      if (this.#failure) throw this.#failure.error;
      const piece = window[0]?.piece;
      if (piece?.outcome === undefined) {
        await this.#sleep();
        continue;
      }
      if (piece.next) window[0].piece = piece.next;
      else bytes -= window.splice(0, 1)[0].weight;
      items -= piece.to - piece.from;
      this.#wake();
      yield piece;
    }
    this.#listings.delete(listing);
  }

  /** Ends the threads. Whoever still waits for a result gets `reason` thrown. */
  close(reason?: unknown): Promise<void> {
    this.#fail(reason);
    return this.#pool.close();
  }

  /** After `close`, settles once the sources have let go of their files and threads. */
  get released(): Promise<unknown> {
    return Promise.all(this.#listings);
  }

  #startLone(piece: Piece<T>): void {
    const result = this.job.solveInline?.(piece.batch.at(0) as T);
    if (result === undefined) this.#start(piece);
    else piece.outcome = result && { rows: [result] };
  }

  #start(whole: Piece<T>): void {
    for (let piece: Piece<T> | undefined = whole; piece; ) {
      const rest: Piece<T> | undefined = this.#twins && cut(piece, 1);
      if (!this.#twins?.join(piece)) this.#pool.submit(piece);
      piece = rest;
    }
    this.#wake();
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
