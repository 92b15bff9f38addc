import { conclude } from "./conclude.ts";
import { counting } from "./counting.ts";
import type { Next } from "./keyed-sequence.ts";
import { prepareSearch, type SearchOptions } from "./search.ts";

/** The calls of `next` that `findCycle` makes, in all and until it first sees a repeat, and the states it keeps. */
export function countCalls<S>(initial: S, next: Next<S>, options?: SearchOptions<S>) {
  const search = prepareSearch(initial, next, options);
  const { maxSteps, maxStates } = search;
  const tally = { steps: 0 };
  const sequence = counting(search.sequence, tally);
  const sighting = search.detect(sequence, { maxSteps, maxStates, stopAt: Infinity });
  const untilRepeat = tally.steps - (sighting.found === "repeat" ? (sighting.measuring ?? 0) : 0);
  conclude(sequence, sighting, maxSteps);
  return { steps: tally.steps, untilRepeat, held: sighting.held };
}
