/** Turns a caller's `initial` and `next` into a `Sequence`, whose states are compared by a key or by `equals`. */
import { describeValue, OrecartError } from "../error.ts";
import { snapshotOf } from "./differences.ts";
import { hashNumber, hashText } from "./hash.ts";
import type { Sequence } from "./sequence.ts";

export type Primitive = string | number | bigint | boolean | symbol | null;
export type Next<S> = (state: S) => S | undefined;

/** A caller's sequence. Keys are equal as in a `Map`: NaN equals itself, and 0 equals -0. */
class KeyedSequence<S> implements Sequence<S, Primitive> {
  readonly initial: S;
  readonly next: Next<S>;
  readonly key: (state: S) => Primitive;

  constructor(initial: S, next: Next<S>, key: (state: S) => Primitive) {
    this.initial = initial;
    this.next = next;
    this.key = key;
  }

  same(a: Primitive, b: Primitive): boolean {
    return a === b || (Number.isNaN(a) && Number.isNaN(b));
  }

  hash(key: Primitive): number {
    return typeof key === "number" ? hashNumber(key) : hashText(String(key));
  }

  bytes(key: Primitive): number {
    return typeof key === "string" ? 16 + key.length : 16;
  }
}

function isPrimitive(value: unknown): value is Primitive {
  return value === null || (typeof value !== "object" && typeof value !== "function" && value !== undefined);
}

function ownKey(state: unknown): Primitive {
  if (isPrimitive(state)) return state;
  refusePromise(state);
  throw new OrecartError(
    "bad-option",
    `a state is ${describeValue(state)}; expected a primitive, or a key or equals option to compare it by`,
  );
}

export function keyedSequence<S>(initial: S, next: Next<S>, key?: (state: S) => unknown): Sequence<S> {
  if (key === undefined) {
    ownKey(initial);
    return new KeyedSequence(initial, next, ownKey);
  }
  const checkedKey = (state: S) => {
    const value = key(state);
    if (isPrimitive(value)) return value;
    throw new OrecartError("bad-option", `key gave ${describeValue(value)}; expected a string or number`);
  };
  return new KeyedSequence(initial, watchFirstCall(next, checkedKey), checkedKey);
}

function refusePromise(state: unknown): void {
  if (!(state instanceof Promise)) return;
  // If the promise were rejected with no handler, it would end the process even after the error below was caught.
  state.catch(() => {});
  throw new OrecartError(
    "bad-input",
    "a state is a promise; expected next to be synchronous, not async: await what it needs beforehand",
  );
}

/**
 * Wraps `next` to check its first call, because one that is async or changes its argument would give wrong answers.
 */
export function watchFirstCall<S>(next: Next<S>, key: (state: S) => Primitive): Next<S> {
  let isChecked = false;
  return (state) => {
    if (isChecked) return next(state);
    isChecked = true;
    const before = key(state);
    const after = next(state);
    refusePromise(after);
    if (Object.is(before, key(state))) return after;
    throw new OrecartError("bad-input", "next changed the state it was given; expected it to return a copy");
  };
}

type Hashed<S> = { state: S; hash: number };

/**
 * Wraps a caller's sequence whose states are too large for a key. `hash` finds a possible repeat, and `equals`
 * proves it.
 */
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

/** Wraps a caller's sequence that has only `equals`. No strategy that asks for a hash is run on it. */
export function comparedSequence<S>(
  initial: S,
  next: Next<S>,
  equals: (a: S, b: S) => boolean,
): Sequence<S, S> {
  return {
    initial,
    next: watchFirstCall(next, snapshotOf),
    key: (state) => state,
    same(a, b) {
      const verdict = equals(a, b);
      if (typeof verdict === "boolean") return verdict;
      throw new OrecartError("bad-option", `equals gave ${describeValue(verdict)}; expected true or false`);
    },
    hash: () => 0,
    bytes: () => 0,
    snapshot: snapshotOf,
  };
}
