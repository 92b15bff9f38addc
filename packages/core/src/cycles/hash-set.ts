/**
 * Remembers every state, so the first one met again is where the loop starts.
 *
 * Exactly start + length calls of `next`, the fewest possible, and no second pass. It holds as many keys, so it
 * is the one general strategy that can run out of room.
 */
import { OrecartError } from "../error.ts";
import { ABSENT, KeyTable } from "./key-table.ts";
import type { Detector } from "./sequence.ts";

enum Memory {
  /** The table may take about this much memory. */
  Bytes = 2 ** 29,
  /** Each state takes about this much, besides its key. */
  BytesPerEntry = 48,
}

export const hashSet: Detector = (sequence, { maxSteps, stopAt }) => {
  const limit = Math.min(maxSteps, stopAt);
  const table = new KeyTable(sequence);
  let bytes = 0;
  for (let state = sequence.initial, step = 0; ; step++) {
    const key = sequence.key(state);
    const hash = sequence.hash(key);
    const first = table.find(key, hash);
    if (first !== ABSENT) {
      const loopLength = step - first;
      return { found: "repeat", step, state, held: step, loopLength, earliest: first, latest: first };
    }
    if (step === stopAt) return { found: "nothing", step, state, held: step };
    const next = sequence.next(state);
    if (next === undefined) return { found: "end", step, state, held: step };
    if (step === limit) return { found: "nothing", step, state, held: step };
    bytes += Memory.BytesPerEntry + sequence.bytes(key);
    if (bytes > Memory.Bytes) {
      throw new OrecartError(
        "does-not-fit",
        `hash-set filled its 512 MB with ${step} states and saw no repeat; try auto, whose memory is bounded`,
      );
    }
    table.add(key, hash);
    state = next;
  }
};
