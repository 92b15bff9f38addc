import type { TimeBudget } from "./confine/confined.ts";

export type NativeLimits = {
  /** The processor time for one case. If it is unset, the limit depends on the size of the input. */
  seconds?: number;
  /** The bytes of memory for all of a solution's processes together. */
  memory: number;
};

/** The default memory limit. An ordinary Python solution holds some hundreds of megabytes on a full-size route. */
export const NATIVE_MEMORY = 2 ** 30;
/** The bytes that a solution may write to its scratch folder. */
export const DISK = 64 * 2 ** 20;
/** The limits for a compiler, which needs far more than most solutions do. */
export const COMPILING = { seconds: 60, waiting: 60, memory: 2 * 2 ** 30, disk: 256 * 2 ** 20 };

/**
 * The default time limits. An endless loop costs the whole limit, so a small input gets less than a full-size one.
 */
const SECONDS = { small: 5, large: 60 };
/** An input of at least this many characters gets the larger time limit. */
const LARGE_INPUT = 5000;
/**
 * The time that an interpreter gets to start and load its packages. It is added to a share of the limit, and is not
 * counted as work.
 */
export const START_SECONDS = 0.3;

export function secondsFor({ seconds }: NativeLimits, characters: number): number {
  return seconds ?? (characters >= LARGE_INPUT ? SECONDS.large : SECONDS.small);
}

export function budgetFor(limit: number, share: number): TimeBudget {
  const seconds = Math.min(limit, limit * share + START_SECONDS);
  return { seconds, waiting: seconds };
}
