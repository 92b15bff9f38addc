/**
 * The threads that all the runs in a process share. A thread is lent for one task, which is short unless a single item
 * is slow, and then goes to the run that has the fewest. So a large run takes turns with a small one.
 *
 * Together the runs keep one thread busy for each core, or as many as a run's `workers` if that is more. A run that has
 * no thread at all may go a little beyond that, so that it does not wait for the slow items of another.
 */
import { availableParallelism } from "node:os";
import { Thread } from "./thread.ts";

/** How many threads there may be beyond the limit, for runs that have none. */
const SPARE_THREADS = 2;
/** A thread that has had no task for this long is ended. */
const IDLE_MS = 60_000;
/** The task of a run that has ended may go on for this long, since finishing it costs less than a new thread. */
const FINISH_MS = 250;

/** A run, as the pool knows it. */
export type Borrower = {
  /** The most threads that it may have at once. */
  readonly workers: number;
  /** The threads that it has now. Only the pool changes this. */
  readonly threads: Set<Thread>;
  /** How many more threads it could use now. */
  wanted(): number;
  /** Whether the thread is already prepared for its tasks. */
  isOpenOn(thread: Thread): boolean;
  /** Takes its next task, does it on the thread, and calls `giveBack`. */
  use(thread: Thread, giveBack: () => void): void;
  /** Called if no thread can be started. */
  fail(error: unknown): void;
};

const pools = new Map<string, Pool>();

/**
 * Each worker's file has a pool of its own, so that slow work of one kind never holds up another. Users' puzzles are
 * kept apart from the built-in ones too, since their code can change anything in its thread.
 */
export function poolFor(worker: URL, runsUserCode: boolean): Pool {
  const key = `${worker.href} ${runsUserCode}`;
  const pool = pools.get(key) ?? new Pool(worker);
  pools.set(key, pool);
  return pool;
}

/** Ends every thread at once, for a process that is about to exit. */
export function destroyPools(): void {
  for (const pool of pools.values()) pool.destroy();
  pools.clear();
}

export class Pool {
  readonly #cores = availableParallelism();
  /** Every thread, whether it is starting, idle, lent or ending. */
  readonly #threads = new Set<Thread>();
  /** The one that was used last comes last. It is lent first, so that those which are not needed can end. */
  readonly #idle: Thread[] = [];
  /** For a thread that is idle, or whose run has ended, the timer that will end it. */
  readonly #timers = new Map<Thread, NodeJS.Timeout>();
  /** The runs that want a thread, with the one that has waited longest first. */
  readonly #line = new Set<Borrower>();
  /** The run that has each of the threads that are lent. */
  readonly #lent = new Map<Thread, Borrower>();
  #starting = 0;

  constructor(private readonly worker: URL) {}

  /** Lends threads to a run for as long as it wants any. It asks again when it has new work. */
  request(run: Borrower): void {
    if (run.wanted() > 0) this.#line.add(run);
    this.#dispatch();
  }

  /** Lends no more to a run, and ends those of its threads that do not come back soon. */
  withdraw(run: Borrower): void {
    this.#line.delete(run);
    for (const thread of run.threads) this.#endAfter(thread, FINISH_MS);
  }

  destroy(): void {
    for (const thread of this.#threads) thread.destroy();
  }

  #dispatch(): void {
    for (let run = this.#next(); run; run = this.#next()) {
      if (this.#idle.length === 0) {
        this.#growFor(run);
        return;
      }
      this.#lend(run);
    }
  }

  /** Returns the run whose turn it is. */
  #next(): Borrower | undefined {
    let next: Borrower | undefined;
    for (const run of this.#line) {
      const room = this.#limitWith(run) - this.#lent.size;
      if (run.threads.size === 0) return room + SPARE_THREADS > 0 ? run : undefined;
      if (room > 0 && run.threads.size < (next?.threads.size ?? Infinity)) next = run;
    }
    return next;
  }

  /** Returns how many threads may be busy, if this run joins those that have one. */
  #limitWith(run: Borrower): number {
    let limit = Math.max(this.#cores, run.workers);
    for (const { workers } of this.#lent.values()) limit = Math.max(limit, workers);
    return limit;
  }

  #lend(run: Borrower): void {
    // If none is prepared for the run, the index is -1, which takes the last.
    const index = this.#idle.findLastIndex((thread) => run.isOpenOn(thread));
    const [thread] = this.#idle.splice(index, 1);
    this.#cancelEnd(thread);
    this.#lent.set(thread, run);
    run.threads.add(thread);
    run.use(thread, () => {
      this.#lent.delete(thread);
      run.threads.delete(thread);
      this.#rest(thread);
      this.request(run);
    });
    this.#line.delete(run);
    if (run.wanted() > 0) this.#line.add(run);
  }

  /**
   * Starts threads for one run only, and counts those that are already starting as its own. A burst of small runs
   * therefore adds one thread at a time, and is usually over before there are many.
   */
  #growFor(run: Borrower): void {
    const limit = this.#limitWith(run);
    while (this.#starting < run.wanted() && this.#threads.size < limit) this.#start();
    const mayTakeSpare = run.threads.size === 0 && this.#starting === 0;
    if (mayTakeSpare && this.#threads.size < limit + SPARE_THREADS) this.#start();
  }

  #start(): void {
    let hasStarted = false;
    const thread: Thread = new Thread(this.worker, () => {
      this.#remove(thread);
      if (hasStarted) this.#dispatch();
    });
    this.#threads.add(thread);
    this.#starting++;
    thread.start().then(
      () => {
        hasStarted = true;
        this.#starting--;
        this.#rest(thread);
        this.#dispatch();
      },
      (error) => {
        this.#starting--;
        this.#remove(thread);
        thread.destroy();
        // While there is another thread, the runs can make do with that.
        if (this.#threads.size === 0) for (const run of [...this.#line]) run.fail(error);
      },
    );
  }

  #rest(thread: Thread): void {
    if (thread.isEnding) return;
    this.#idle.push(thread);
    this.#endAfter(thread, IDLE_MS);
  }

  #endAfter(thread: Thread, ms: number): void {
    this.#cancelEnd(thread);
    const end = () => {
      this.#stopLending(thread);
      thread.end();
    };
    this.#timers.set(thread, setTimeout(end, ms).unref());
  }

  #cancelEnd(thread: Thread): void {
    clearTimeout(this.#timers.get(thread));
    this.#timers.delete(thread);
  }

  #stopLending(thread: Thread): void {
    this.#cancelEnd(thread);
    if (this.#idle.includes(thread)) this.#idle.splice(this.#idle.indexOf(thread), 1);
  }

  #remove(thread: Thread): void {
    this.#stopLending(thread);
    this.#threads.delete(thread);
  }
}
