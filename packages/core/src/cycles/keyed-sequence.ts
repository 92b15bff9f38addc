import { describeValue } from "../describe.ts";
import { OrecartError } from "../error.ts";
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
    `a state is ${describeValue(state)}; expected a primitive, or a key option that gives a string or number`,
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
  // Its rejection would otherwise end the process, after the error below was caught.
  state.catch(() => {});
  throw new OrecartError(
    "bad-input",
    "a state is a promise; expected next to be synchronous, not async: await what it needs beforehand",
  );
}

/** A `next` that is async, or updates its argument in place, would give wrong answers, so the first call is watched. */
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
