import { type Cycle, type CycleLength, conclude, concludeLength } from "./conclude.ts";
import { prepareSearch, type SearchOptions } from "./search.ts";

export type FindCycleOptions<S> = SearchOptions<S> & {
  /** With `false` it stops once it knows the loop's length, and gives no `loopStart`. */
  findStart?: boolean;
};

/** Follows `next` from `initial` until a state repeats, `next` returns undefined, or the budget is passed. */
export function findCycle<S>(
  initial: S,
  next: (state: S) => S | undefined,
  options?: FindCycleOptions<S> & { findStart?: true },
): Cycle;
export function findCycle<S>(
  initial: S,
  next: (state: S) => S | undefined,
  options?: FindCycleOptions<S>,
): CycleLength;
export function findCycle<S>(
  initial: S,
  next: (state: S) => S | undefined,
  options?: FindCycleOptions<S>,
): CycleLength {
  const { sequence, detect, maxSteps, maxStates } = prepareSearch(initial, next, options);
  const sighting = detect(sequence, { maxSteps, maxStates, stopAt: Infinity });
  return (options?.findStart === false ? concludeLength : conclude)(sequence, sighting, maxSteps);
}
