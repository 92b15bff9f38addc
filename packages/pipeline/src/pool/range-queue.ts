/** One run's work for the pool: its ranges of items, cut so that each task takes about half of `SLICE_MS`. */
import { causeOf, RunError } from "@orecart/messages";
import type { Batch } from "@orecart/sources";
import type { Row } from "../output/format.ts";
import { type Borrower, type Pool, poolFor } from "./pool.ts";
import { type CONTAINER, type RowPayload, SLICE_MS, type TaskResult, type Wants } from "./task.ts";
import type { RunHandle, Thread } from "./thread.ts";

export type WorkerSpec<T> = {
  /** A file built from a `.worker.ts` whose default export is `serve(…)`. */
  url: URL;
  /** What a worker is given once, before its first task of this run. */
  data: unknown;
  /** Whether the worker will run a user's code outside any sandbox. */
  runsUserCode: boolean;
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
/** The same on a thread that other runs have used, since a timer that one of them left may be the real cause. */
const MOST_SHARED_CRASHES = 8;

let runsBegun = 0;

export class RangeQueue<T> implements Borrower {
  readonly threads = new Set<Thread>();
  readonly #pool: Pool;
  readonly #run: RunHandle = { id: runsBegun++, isOver: false };
  /** The ranges that wait for a worker, oldest first, so that the rows holding up the output are solved first. */
  readonly #waiting: BatchRange<T>[] = [];
  /** How many items a task may have. */
  #size = 1;

  constructor(
    private readonly worker: WorkerSpec<T>,
    readonly workers: number,
    private readonly wants: Wants,
    private readonly events: { solved(): void; failed(error: unknown): void },
  ) {
    this.#pool = poolFor(worker.url, worker.runsUserCode);
  }

  submit(range: BatchRange<T>): void {
    if (this.#run.isOver) return;
    this.#waiting.push(range);
    this.#pool.request(this);
  }

  close(): void {
    if (this.#run.isOver) return;
    this.#run.isOver = true;
    this.#waiting.length = 0;
    this.#pool.withdraw(this);
  }

  wanted(): number {
    const most = this.workers - this.threads.size;
    const items = this.#waiting.slice(0, most).reduce((sum, { from, to }) => sum + to - from, 0);
    return Math.min(most, items);
  }

  isOpenOn(thread: Thread): boolean {
    return thread.hasOpen(this.#run);
  }

  use(thread: Thread, giveBack: () => void): void {
    const [range] = this.#waiting;
    const rest = cut(range, range.crashes > 0 ? 1 : this.#size);
    if (rest) this.#waiting[0] = rest;
    else this.#waiting.shift();
    this.#solve(range, thread)
      // The thread gets its next task before the rows are written, so that it does not wait for that.
      .finally(giveBack)
      .then(this.events.solved, this.events.failed);
  }

  fail(error: unknown): void {
    this.events.failed(new RunError("worker-failed", `a worker failed: ${causeOf(error)}`));
    this.close();
  }

  async #solve(range: BatchRange<T>, thread: Thread): Promise<void> {
    const { batch, from, to } = range;
    const run = this.#run;
    const items = to - from === batch.length ? batch : batch.slice(from, to);
    try {
      if (!thread.hasOpen(run)) await thread.open(run, { data: this.worker.data, wants: this.wants });
      if (run.isOver) return;
      const reply = await thread.solve(run, items);
      if (!run.isOver) this.#accept(range, reply);
    } catch (error) {
      if (!run.isOver) this.#retry(range, thread, error);
    }
  }

  #accept(range: BatchRange<T>, reply: TaskResult): void {
    const { from, to } = range;
    let rest: BatchRange<T> | undefined = range;
    for (const part of reply.parts) {
      const solved = rest as BatchRange<T>;
      rest = cut(solved, part.count);
      solved.outcome = part.outcome;
    }
    if (rest) this.#waiting.unshift(rest);
    // The next task gets as many items as this one's speed fits into half a slice, but grows at most 16-fold.
    const fits = Math.floor((((rest?.from ?? to) - from) * SLICE_MS) / 2 / Math.max(reply.ms, 0.01));
    this.#size = Math.max(1, Math.min(fits, this.#size * 16));
  }

  /** Any of the range's items may be to blame for a crash, so each is tried again alone. */
  #retry(range: BatchRange<T>, thread: Thread, error: unknown): void {
    range.crashes++;
    if (range.crashes < (thread.wasShared ? MOST_SHARED_CRASHES : MOST_CRASHES)) this.#waiting.unshift(range);
    // If the run could not even be opened, no item is to blame.
    else if (!thread.hasOpen(this.#run)) this.fail(error);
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
