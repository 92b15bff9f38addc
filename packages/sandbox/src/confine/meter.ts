import { isBusy, type ProcessTree, usageOf } from "./usage.ts";

/** The most processes and threads that a solution may have at once. */
export const MOST_THREADS = 128;
/** The most files that a solution may have in its scratch folder. */
export const MOST_FILES = 10_000;
/** How often a running command's use of resources is read. */
export const POLL_MS = 25;

/**
 * A turn is also stopped after this many times its waiting limit on the wall clock. That happens only if a solution
 * hides its processor time, or if the machine has almost stopped.
 */
const WALL_CLOCK_FACTOR = 100;

export type Excess = "time" | "waiting" | "memory" | "threads" | "files" | "output";

/**
 * Checks one case against its limits. Time is measured as processor time. A solution that sleeps uses none, so the
 * polls that find no thread ready to run are added up as waiting time. A busy machine adds to neither total.
 */
export class ProcessMeter {
  seconds = 0;
  waiting = 0;
  #seemedAsleep = false;
  #last?: number;
  readonly #started = performance.now();

  constructor(
    private readonly processes: ProcessTree,
    private readonly most: { seconds: number; waiting: number; memory: number },
  ) {}

  /** Follows each poll. Its time is counted as waiting only if nothing of ours held the command up. */
  settle(wasFree: boolean): void {
    if (this.#seemedAsleep && wasFree) this.waiting += POLL_MS / 1000;
    this.#seemedAsleep = false;
  }

  poll(): Excess | undefined {
    const { seconds, memory, threads, files } = usageOf(this.processes);
    // Most turns end before their first poll, and reading the total for each would cost more than they take. So the
    // count begins here.
    this.#last ??= seconds;
    // The total falls when a child ends and nobody waits for it, so only increases are counted.
    this.seconds += Math.max(0, seconds - this.#last);
    this.#seemedAsleep = seconds === this.#last && !isBusy(this.processes);
    this.#last = seconds;
    const { most } = this;
    if (threads > MOST_THREADS) return "threads";
    if (memory > most.memory) return "memory";
    if (files > MOST_FILES) return "files";
    if (this.seconds > most.seconds) return "time";
    const clock = (performance.now() - this.#started) / 1000;
    return this.waiting > most.waiting || clock > most.waiting * WALL_CLOCK_FACTOR ? "waiting" : undefined;
  }
}
