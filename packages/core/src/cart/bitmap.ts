/**
 * Keeps one bit for each possible state. The first state whose bit is already set is the loop's start, reached for
 * the second time. One more lap measures the loop's length, and the start follows by subtraction.
 *
 * It takes start + 2 × length steps. The bitmap doubles with each switch, to 6 kB on a legal floor, and all of it
 * must be cleared however short the run is.
 */
import { type Detection, lapLength, type Sequence } from "../cycles/sequence.ts";

const reused = /* @__PURE__ */ new Int32Array(4096);

export const bitmapBytes = () => reused.byteLength;

/** Every state of `sequence` must be a whole number below `states`. */
export function bitmap(sequence: Sequence<number>, states: number, maxSteps: number): Detection<number> {
  const words = Math.ceil(states / 32);
  const seen = words <= reused.length ? reused.fill(0, 0, words) : new Int32Array(words);
  for (let state = sequence.initial, step = 0; ; step++) {
    const bit = 1 << (state & 31);
    if (seen[state >> 5] & bit) {
      const loopLength = lapLength(sequence, state, step) ?? step;
      const start = step - loopLength;
      return { found: "repeat", step, state, held: step, loopLength, earliest: start, latest: start };
    }
    seen[state >> 5] |= bit;
    const next = sequence.next(state);
    if (next === undefined) return { found: "end", step, state, held: step };
    if (step === maxSteps) return { found: "nothing", step, state, held: step };
    state = next;
  }
}
