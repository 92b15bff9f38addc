/** What `score` and `judge` each give the pipeline. */
import type { Batch, Entries, Listing } from "@orecart/sources";

/** A result as plain JSON. Its job's columns are printed; any other key is detail for summaries and reports. */
export type Row = Record<string, unknown>;

/** One piece of work: the unit that is ordered, sharded and resumed. */
export type Item = { name: string };

/** `null` stands for an item that turned out to be a container, to be opened by the job's `expand`. */
export type Result = Row | null;

/** Sees every row once, in order, those of a resumed run included. */
export type Observer = {
  add(row: Row): void;
  /** Called after the last row, before the output takes its place. */
  finish?(): void | Promise<void>;
};

/** For --expect: what to call the claim's column, and how to know a row again when its name has changed. */
export type Claims = { column: string; identity: { columns: string[]; of(row: Row): string } };

export type Job<T extends Item> = {
  name: string;
  /** The first one names the item. */
  columns: string[];
  /** The columns that --expect compares. */
  answers: string[];
  claims?: Claims;
  /** Everything that shapes a row, as plain JSON. Resume and merge compare it. */
  settings: object;
  /** What each worker is given once, as its `workerData`. */
  workerData: unknown;
  /** A file built from a `.worker.ts` whose default export is `serve(…)`. */
  worker: URL;
  items(entries: Entries): AsyncIterable<Batch<T>>;
  /** The bytes an item holds while it waits, for a batch that does not know its own weight. */
  weigh(item: T): number;
  /** Changes with the item's content, to tell foreign shards apart. Unless `sampled`, it must cost no reading. */
  fingerprint(item: T, sampled: boolean): string | Uint8Array;
  /** The row for an item that ended its worker twice. */
  lost(item: T, cause: string): Row;
  /** Whether a row makes the exit code 1. */
  fails(row: Row): boolean;

  /**
   * What a summary needs of the rows, as parts that can be merged in order. With this, rows that nobody asks for
   * never reach the main thread: `serve` must then be given the same `of` and `fails`.
   */
  totals?: { of(rows: Row[]): unknown; add(part: unknown): void };
  /** Solves an item on the main thread. It is used for a run's only item, to spare it the start of a pool. */
  solveInline?(item: T): Result;
  expand?(item: T, listing: Listing): AsyncIterable<Batch<T>>;
  /** Items with one key are solved once; `adopt` makes each later one's row from the first's. */
  twins?: { key(item: T): string | undefined; adopt(item: T, row: Row): Row };
};
