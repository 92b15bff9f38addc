import { conclude } from "./conclude.ts";
import type { Next } from "./keyed-sequence.ts";
import { prepareSearch, type SearchOptions } from "./search.ts";
import type { Sequence } from "./sequence.ts";

/** The same sequence, adding each call of `next` to `tally`. */
export function counting<S, K>(sequence: Sequence<S, K>, tally: { steps: number }): Sequence<S, K> {
  return {
    initial: sequence.initial,
    next(state) {
      tally.steps++;
      return sequence.next(state);
    },
    key: (state) => sequence.key(state),
    same: (a, b) => sequence.same(a, b),
    hash: (key) => sequence.hash(key),
    bytes: (key) => sequence.bytes(key),
  };
}

/** The calls of `next` that `findCycle` makes, in all and until it first sees a repeat, and the states it keeps. */
export function countCalls<S>(
  initial: S,
  next: Next<S>,
  options?: SearchOptions<S>,
): { steps: number; untilRepeat: number; held: number } {
  const search = prepareSearch(initial, next, options);
  const { maxSteps, maxStates } = search;
  const tally = { steps: 0 };
  const sequence = counting(search.sequence, tally);
  const detection = search.detect(sequence, { maxSteps, maxStates, stopAt: Infinity });
  const untilRepeat = tally.steps - (detection.found === "repeat" ? (detection.measuring ?? 0) : 0);
  conclude(sequence, detection, maxSteps);
  return { steps: tally.steps, untilRepeat, held: detection.held };
}
