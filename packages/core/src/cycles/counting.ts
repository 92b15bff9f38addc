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
