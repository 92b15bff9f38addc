import type { TimeBudget } from "../confine/confined.ts";
import { defaultSeconds } from "../limits.ts";

export type NativeLimits = {
  /** The processor time for one case. If it is unset, the limit depends on the size of the input. */
  seconds?: number;
  /** The bytes of memory for all of a solution's processes together. */
  memory: number;
  /**
   * Set for a problem package, whose solutions are run as a contest runs them: a missing file is not the input, Python
   * is PyPy if there is one, and output beyond `output` bytes is dropped. `disk` is room for a case's own files.
   * `isPlain` is set for the solutions, which get no warm harness, and unset for the validators.
   * `isReadOnly` keeps a program from writing in its working folder.
   */
  contest?: { output: number; disk: number; isPlain?: boolean; isReadOnly?: boolean };
  /** Whether `ONLINE_JUDGE` is defined, by which contest code knows that it is not being run at home. */
  isOnlineJudge?: boolean;
};

/** The default memory limit. An ordinary Python solution holds some hundreds of megabytes on a full-size route. */
export const NATIVE_MEMORY = 2 ** 30;
/** The bytes that a solution may write to its scratch folder. */
export const DISK = 64 * 2 ** 20;
/** The limits for a compiler, which needs far more than most solutions do. */
export const COMPILING = { seconds: 60, waiting: 60, memory: 2 * 2 ** 30, disk: 256 * 2 ** 20 };

/** The time that a solution gets to load its packages. It is added to a share of the limit, and is no part of its work. */
export const LOADING_SECONDS = 0.3;
/** A call with only a share of the limit still gets this long, since use is read only now and then. */
const LEAST_SECONDS = 0.1;
/** The limits for a harness to get ready, which includes importing a solution's libraries. */
export const STARTING = { seconds: 60, waiting: 60, memory: 2 * 2 ** 30 };
/** The time that a harness gets to clean up after a case. If it needs more, it is replaced. */
export const ENDING = { seconds: 0.25, waiting: 0.25 };
/** No collected heap is made smaller than this many megabytes, or its engine could not start. */
export const LEAST_HEAP = 32;

/** An engine that knows its limit collects garbage before the meter would count it. */
export function heapMegabytes({ memory }: NativeLimits): number {
  return Math.max(LEAST_HEAP, Math.ceil((0.8 * memory) / 2 ** 20));
}

export function secondsFor({ seconds }: NativeLimits, characters: number): number {
  return seconds ?? defaultSeconds(characters);
}

export function budgetFor(limit: number, share: number, loading: number): TimeBudget {
  const seconds = Math.min(limit, Math.max(limit * share + loading, LEAST_SECONDS));
  return { seconds, waiting: seconds };
}
