/** What `score` and `judge` each give the pipeline. */
import type { Batch } from "@orecart/sources";
import type { Row } from "./output/format.ts";
import type { WorkerSpec } from "./pool/range-queue.ts";
import type { Scheduler } from "./pool/scheduler.ts";
import type { RowPayload } from "./pool/task.ts";

/** One piece of work: the unit that is ordered, sharded and resumed. */
export type Item = { name: string };

/** Rows that are next in the output. One item may give many rows, which then come in several blocks. */
export type RowBlock = RowPayload & {
  /** How many rows it holds. */
  count: number;
  /** How many items it completes, and the name of the last one. */
  items: number;
  last: string;
};

/** Sees every row once, in order, those of a resumed run included. */
export type Observer = {
  add(row: Row): void;
  /** Takes a worker's totals in place of its rows. If every observer can, the rows need not reach the main thread. */
  addTotals?(totals: unknown): void;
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
  /** The command's name, which resume and merge compare. */
  name: string;
  /** Set for a job whose rules change between releases. Rows from another release are then never mixed with its own. */
  release?: number;
  /** The output's columns. The first one names the item. */
  columns: string[];
  /** How many of the last columns stay last, after those that --expect adds. */
  added?: number;
  /** The columns that --expect compares. */
  answers: string[];
  claims?: Claims;
  /** Everything that shapes a row, as plain JSON. Resume and merge compare it. */
  settings: object;
  worker: WorkerSpec<T>;
  /** Gives the items' rows in order. The job decides which items the scheduler sends to the workers. */
  solve(batches: AsyncIterable<Batch<T>>, scheduler: Scheduler<T>): AsyncIterable<RowBlock>;
  /**
   * Returns a value that changes with the item's content, so that shards of different inputs are told apart. It may
   * read a file only if `sampled` is true.
   */
  fingerprint(item: T, sampled: boolean): string | Uint8Array;
  /** Names the item whose row is awaited, for a job whose items are slow. */
  waitingFor?(): string | undefined;
  /** Whether a row makes the exit code 1. */
  fails(row: Row): boolean;
};
