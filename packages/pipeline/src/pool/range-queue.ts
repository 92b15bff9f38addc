/** One run's work for the pool: its ranges of items, cut so that each task takes about half of `SLICE_MS`. */
import { causeOf, RunError } from "@orecart/messages";
import { BATCH, type Batch } from "@orecart/sources";
import type { Row } from "../output/format.ts";
import { type Pool, poolFor, type SentTask } from "./pool.ts";
import { type CONTAINER, type RowPayload, SLICE_MS, type TaskResult, type Wants } from "./task.ts";

export type WorkerSpec<T> = {
  /** A file built from a `.worker.ts` whose default export is `serve(…)`. */
  url: URL;
  /** What a worker needs to open this run. It goes with every task. */
  data: unknown;
  /** Whether the worker will run a user's code outside any sandbox. */
  runsUserCode: boolean;
  /** Set if most items take microseconds. A second thread then costs more than it saves in a small run. */
  isQuick?: boolean;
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

/** An item is given up at this many crashes. The first may have been caused by any item of its task. */
const MOST_CRASHES = 2;
/** The same in a pool that other runs have used, since a timer that one of them left may be the real cause. */
const MOST_SHARED_CRASHES = 8;

/** A run of quick items has one thread, until it has been given this many or has lasted this long. */
const SMALL_RUN = { items: 20_000, ms: 200 };

export class RangeQueue<T> {
  /** The pool is not made until there is work for it. */
  #run: { pool: Pool; id: number } | undefined;
  #isOver = false;
  readonly #sent = new Set<SentTask>();
  /** The ranges that wait for a worker, oldest first, so that the rows holding up the output are solved first. */
  readonly #waiting: BatchRange<T>[] = [];
  /** How many items a task may have. */
  #size = 1;
  #submitted = 0;
  #isSmall: boolean;
  #growing: NodeJS.Timeout | undefined;

  /** At most `workers` of its tasks are in the pool at once. */
  constructor(
    private readonly worker: WorkerSpec<T>,
    private readonly workers: number,
    private readonly wants: Wants,
    private readonly events: { solved(): void; failed(error: unknown): void },
  ) {
    this.#isSmall = worker.isQuick === true;
  }

  submit(range: BatchRange<T>): void {
    if (this.#isOver) return;
    this.#waiting.push(range);
    this.#submitted += range.to - range.from;
    if (this.#submitted > SMALL_RUN.items) this.#isSmall = false;
    if (this.#isSmall) this.#growing ??= setTimeout(() => this.#grow(), SMALL_RUN.ms);
    this.#dispatch();
  }

  #grow(): void {
    this.#isSmall = false;
    this.#dispatch();
  }

  close(): void {
    this.#isOver = true;
    clearTimeout(this.#growing);
    this.#waiting.length = 0;
    this.#run?.pool.runs.delete(this.#run.id);
    for (const task of this.#sent) task.stop();
  }

  #dispatch(): void {
    while (this.#waiting.length > 0 && this.#sent.size < (this.#isSmall ? 1 : this.workers)) {
      const [range] = this.#waiting;
      const rest = cut(range, range.crashes > 0 ? 1 : this.#size);
      if (rest) this.#waiting[0] = rest;
      else this.#waiting.shift();
      this.#solve(range).then(this.events.solved, (error) => {
        this.events.failed(new RunError("worker-failed", `a worker failed: ${causeOf(error)}`));
        this.close();
      });
    }
  }

  #begin(): { pool: Pool; id: number } {
    const pool = poolFor(this.worker.url, this.worker.runsUserCode, this.workers);
    const id = pool.runsBegun++;
    pool.runs.add(id);
    return { pool, id };
  }

  async #solve(range: BatchRange<T>): Promise<void> {
    this.#run ??= this.#begin();
    const { pool, id } = this.#run;
    const { batch, from, to } = range;
    const items = to - from === batch.length ? batch : batch.slice(from, to);
    const task = pool.send({ run: id, briefing: { data: this.worker.data, wants: this.wants }, items });
    this.#sent.add(task);
    try {
      const reply = await task.result;
      if (!this.#isOver) this.#accept(range, reply);
    } catch (error) {
      if (!this.#isOver) this.#retry(range, error, task.wasOpened(), pool.runsBegun > 1);
    } finally {
      this.#sent.delete(task);
    }
    // The thread gets its next task before the rows are written, so that it does not wait for that.
    this.#dispatch();
  }

  #accept(range: BatchRange<T>, reply: TaskResult): void {
    const { from, to } = range;
    let rest: BatchRange<T> | undefined = range;
    for (const segment of reply.segments) {
      const solved = rest as BatchRange<T>;
      rest = cut(solved, segment.count);
      solved.outcome = segment.outcome;
    }
    if (rest) this.#waiting.unshift(rest);
    // The next task gets as many items as this one's speed fits into half a slice, but grows at most 16-fold. A small
    // run has only one thread, and so has no reason to keep items back for others.
    const fits = Math.floor((((rest?.from ?? to) - from) * SLICE_MS) / 2 / Math.max(reply.ms, 0.01));
    this.#size = this.#isSmall && reply.ms < SLICE_MS ? BATCH : Math.max(1, Math.min(fits, this.#size * 16));
  }

  /** Any of the range's items may be to blame for a crash, so each is tried again alone. */
  #retry(range: BatchRange<T>, error: unknown, wasOpened: boolean, isShared: boolean): void {
    range.crashes++;
    if (range.crashes < (isShared ? MOST_SHARED_CRASHES : MOST_CRASHES)) this.#waiting.unshift(range);
    // If the run could not even be opened, no item is to blame.
    else if (!wasOpened) throw error;
    else range.outcome = { rows: [this.worker.lost(range.batch.at(range.from) as T, causeOf(error))] };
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
