import { type Family, usageOf } from "./usage.ts";

export const MOST_THREADS = 128;
export const MOST_FILES = 10_000;
export const LOOK_EVERY_MS = 25;

/** Only a solution that hides its use of the processor, or a machine that has all but stopped, meets the clock. */
const CLOCK_PATIENCE = 100;

export type Excess = "time" | "waiting" | "memory" | "threads" | "files" | "output";

/**
 * Holds one case to its limits. Time is the processor's. A solution that sleeps uses none, so the looks that find
 * nothing ready to run are counted too. A busy machine adds to neither count.
 */
export class Meter {
  seconds = 0;
  #waiting = 0;
  #last: number;
  readonly #started = performance.now();

  /** Unless the family is fresh, the time that it has used so far belongs to earlier cases. */
  constructor(
    private readonly family: Family,
    private readonly most: { seconds: number; waiting: number; memory: number },
    isFresh: boolean,
  ) {
    this.#last = isFresh ? 0 : usageOf(family).seconds;
  }

  look(): Excess | undefined {
    const { seconds, memory, threads, files, isBusy } = usageOf(this.family);
    // The total falls when a child ends that nobody waits for.
    this.seconds += Math.max(0, seconds - this.#last);
    if (!isBusy && seconds === this.#last) this.#waiting += LOOK_EVERY_MS / 1000;
    this.#last = seconds;
    const { most } = this;
    if (threads > MOST_THREADS) return "threads";
    if (memory > most.memory) return "memory";
    if (files > MOST_FILES) return "files";
    if (this.seconds > most.seconds) return "time";
    const clock = (performance.now() - this.#started) / 1000;
    return this.#waiting > most.waiting || clock > most.waiting * CLOCK_PATIENCE ? "waiting" : undefined;
  }
}
