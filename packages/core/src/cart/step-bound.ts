/**
 * The pigeonhole principle: a cart still on the floor after as many steps as there are states has repeated one.
 *
 * It keeps and compares nothing on the way, so no walk to an exit is cheaper. But every loop costs the whole
 * bound, up to 36,864 steps on a legal floor and double for each further switch, and then a lap to measure it.
 */
import { type Detection, lapLength, type Sequence } from "../cycles/sequence.ts";

/** `sequence` must have at most `states` different states. */
export function stepBound(sequence: Sequence<number>, states: number, maxSteps: number): Detection<number> {
  const bound = Math.min(states, maxSteps + 1);
  let state = sequence.initial;
  for (let step = 0; step < bound; step++) {
    const next = sequence.next(state);
    if (next === undefined) return { found: "end", step, state, held: 1 };
    state = next;
  }
  const loopLength = lapLength(sequence, state, bound);
  if (loopLength === undefined) return { found: "nothing", step: bound, state, held: 2 };
  return { found: "repeat", step: bound, state, held: 2, loopLength, earliest: 0, latest: bound };
}
