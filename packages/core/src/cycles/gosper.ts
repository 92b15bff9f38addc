/**
 * Gosper's method (HAKMEM 132, 1972). The nth state goes in the slot numbered by n's trailing zero bits, so slot
 * k keeps a state for 2^(k+1) steps. Whatever the loop's length, some state of its first lap outlives a lap.
 *
 * It stops within the second lap: 1.22 × (start + length) calls of `next` on a random mapping. It holds log₂ n
 * states and compares each new state with all of them.
 */
import type { Detector } from "./sequence.ts";

export const gosper: Detector = (sequence, { maxSteps, stopAt }) => {
  const limit = Math.min(2 * maxSteps + 1, stopAt);
  let state = sequence.initial;
  const keys = [sequence.key(state)];
  const steps = [0];
  for (let step = 1; step <= limit; step++) {
    const next = sequence.next(state);
    if (next === undefined) return { found: "end", step: step - 1, state, held: keys.length };
    state = next;
    const key = sequence.key(state);
    for (let slot = 0; slot < keys.length; slot++) {
      if (!sequence.same(keys[slot], key)) continue;
      const latest = steps[slot];
      const loopLength = step - latest;
      return { found: "repeat", step, state, held: keys.length, loopLength, earliest: 0, latest };
    }
    const slot = trailingZeros(step + 1);
    keys[slot] = key;
    steps[slot] = step;
  }
  return { found: "nothing", step: limit, state, held: keys.length };
};

function trailingZeros(count: number): number {
  const lowest = count & -count;
  return lowest === 0 ? 32 + trailingZeros(count / 2 ** 32) : 31 - Math.clz32(lowest);
}
