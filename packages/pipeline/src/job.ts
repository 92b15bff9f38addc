/** What `score` and `judge` each give the pipeline. */
import type { Batch, Listing } from "@orecart/sources";

/** A result as plain JSON. Its job's columns are printed; any other key is detail for summaries and reports. */
export type Row = Record<string, unknown>;

/** One piece of work: the unit that is ordered, sharded and resumed. */
export type Item = {
  name: string;
  /** A resume file may know the item by one of these instead. */
  otherNames?: string[];
};

/** `null` stands for an item that turned out to be a container, to be opened by the job's `expand`. */
export type Result = Row | null;

/** Sees every row once, in order, those of a resumed run included. */
export type Observer = {
  add(row: Row): void;
  /** Called after the last row, before the output takes its place. */
  finish?(): void | Promise<void>;
};

/** How --expect treats a job's rows. */
export type Claims = {
  /** What to call the column that shows the claim. */
  column: string;
  /** How to know a row again when its name has changed. */
  identity: { columns: string[]; of(row: Row): string };
  /** Further columns that must agree where both sides have them. A row gets the claimed ones as `earlier`. */
  alsoCompared: string[];
};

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
  /** The bytes an item holds while it waits, for a batch that does not know its own weight. */
  weigh(item: T): number;
  /** Changes with the item's content, to tell foreign shards apart. Unless `sampled`, it must cost no reading. */
  fingerprint(item: T, sampled: boolean): string | Uint8Array;
  /** The row for an item that ended its worker twice. */
  lost(item: T, cause: string): Row;
  /** Brings a row from a resume file up to date. */
  restore?(row: Row): Row;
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
