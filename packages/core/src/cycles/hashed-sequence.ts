import { describeValue } from "../describe.ts";
import { OrecartError } from "../error.ts";
import { hashNumber } from "./hash.ts";
import { type Next, watchFirstCall } from "./keyed-sequence.ts";
import type { Sequence } from "./sequence.ts";

type Hashed<S> = { state: S; hash: number };

/** A caller's sequence whose states are too large for a key: `hash` finds a candidate and `equals` proves it. */
export function hashedSequence<S>(
  initial: S,
  next: Next<S>,
  hash: (state: S) => number,
  equals: (a: S, b: S) => boolean,
): Sequence<S, Hashed<S>> {
  const checkedHash = (state: S) => {
    const value = hash(state);
    if (typeof value === "number") return hashNumber(value);
    throw new OrecartError("bad-option", `hash gave ${describeValue(value)}; expected a number`);
  };
  return {
    initial,
    next: watchFirstCall(next, checkedHash),
    key: (state) => ({ state, hash: checkedHash(state) }),
    same: (a, b) => a.hash === b.hash && equals(a.state, b.state),
    hash: (key) => key.hash,
    // A guess: the state's own size cannot be known.
    bytes: () => 1024,
  };
}
