/**
 * Brent's method (1980). It compares each state with one checkpoint, which moves up after 1, 2, 4, 8… steps.
 * Once the checkpoint is on the loop and waits at least a lap, the sequence returns to it, exactly a lap later.
 *
 * Two states, and one call of `next` and one comparison a step: 1.58 × (start + length) on a random mapping,
 * and under 3 × at worst.
 */
import type { Detector } from "./sequence.ts";

export const brent: Detector = (sequence, { maxSteps, stopAt }) => {
  let state = sequence.initial;
  let key = sequence.key(state);
  let step = 0;
  for (let wait = 1; ; wait *= 2) {
    const checkpoint = key;
    const latest = step;
    // If the loop closes within the budget, every later state is on it, so one checkpoint there is enough.
    const isLast = step >= maxSteps;
    const limit = Math.min(isLast ? step + maxSteps + 1 : Math.min(step + wait, maxSteps), stopAt);
    while (step < limit) {
      const next = sequence.next(state);
      if (next === undefined) return { found: "end", step, state, held: 2 };
      state = next;
      step++;
      key = sequence.key(state);
      if (sequence.same(checkpoint, key)) {
        return { found: "repeat", step, state, held: 2, loopLength: step - latest, earliest: 0, latest };
      }
    }
    if (isLast || step === stopAt) return { found: "nothing", step, state, held: 2 };
  }
};
