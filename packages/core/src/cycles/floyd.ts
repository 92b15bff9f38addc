/**
 * Floyd's tortoise and hare. The hare takes two steps for each of the tortoise's, so their gap grows by one a
 * round. They meet at the first multiple of the loop's length that is not before its start.
 *
 * Two states, and three calls of `next` a round: 2.47 × (start + length) on a random mapping. The meeting gives
 * only a multiple of the length, so one more lap measures it.
 */
import { type Detector, lapLength } from "./sequence.ts";

export const floyd: Detector = (sequence, { maxSteps, stopAt }) => {
  const limit = Math.min(maxSteps + 1, stopAt);
  let tortoise = sequence.initial;
  let hare = tortoise;
  for (let step = 1; step <= limit; step++) {
    const between = sequence.next(hare);
    if (between === undefined) return { found: "end", step: 2 * step - 2, state: hare, held: 2 };
    const landing = sequence.next(between);
    if (landing === undefined) return { found: "end", step: 2 * step - 1, state: between, held: 2 };
    hare = landing;
    tortoise = sequence.next(tortoise) as typeof hare;
    if (!sequence.same(sequence.key(tortoise), sequence.key(hare))) continue;

    const loopLength = lapLength(sequence, tortoise, step) ?? step;
    return {
      found: "repeat",
      step,
      state: tortoise,
      held: 2,
      loopLength,
      earliest: 0,
      latest: step,
      lapsAhead: tortoise,
      measuring: loopLength,
    };
  }
  return { found: "nothing", step: limit, state: tortoise, held: 2 };
};
