/**
 * One bit for each possible state. The first bit found already set is the loop's start, met again, and one more
 * lap splits that step into start and length.
 *
 * Start + 2 × length steps, and a bitmap that doubles with each switch: 6 kB on a legal floor, all to be cleared
 * however short the run.
 */
import { lapLength, type Sequence, type Sighting } from "../cycles/sequence.ts";

const reused = /* @__PURE__ */ new Int32Array(4096);

export const bitmapBytes = () => reused.byteLength;

/** Every state of `sequence` must be a whole number below `states`. */
export function bitmap(sequence: Sequence<number>, states: number, maxSteps: number): Sighting<number> {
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
