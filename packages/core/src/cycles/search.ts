import { describeValue } from "../describe.ts";
import { OrecartError } from "../error.ts";
import { oneOf, stepBudget, wholeNumber } from "../options.ts";
import { refuseBlindKey } from "./blind-key.ts";
import { CYCLE_STRATEGIES, type CycleStrategy, DEFAULT_MAX_STATES, DETECTORS } from "./detectors.ts";
import { hashedSequence } from "./hashed-sequence.ts";
import { keyedSequence, type Next } from "./keyed-sequence.ts";
import { FEWEST_STATES } from "./sedgewick.ts";
import type { Detector, Sequence } from "./sequence.ts";

export type SearchOptions<S> = {
  strategy?: CycleStrategy;
  /** Gives a value that is equal exactly when the states are. Required unless they are primitives. */
  key?: (state: S) => string | number | bigint;
  /** With `equals`, in place of `key`, for states too large to spell out. Equal states must hash alike. */
  hash?: (state: S) => number;
  equals?: (a: S, b: S) => boolean;
  /** A sequence is decided exactly when its `steps`, or `loopStart + loopLength`, is at most this. */
  maxSteps?: number | bigint;
  /** The most states that `sedgewick`, and so `auto`, may keep: at least 8, and 256 by default. */
  maxStates?: number;
};

const DEFAULT_MAX_STEPS = 100_000_000;
const MOST_STATES = 2 ** 22;

/** Checks the arguments that `findCycle`, `stateAfter` and `totalAfter` share. */
export function prepareSearch<S>(initial: S, next: Next<S>, options: SearchOptions<S> | undefined) {
  const strategy = oneOf("strategy", options?.strategy ?? "auto", CYCLE_STRATEGIES);
  // Bare numbers come from cheap steps, where the least bookkeeping wins. Otherwise the fewest calls do.
  const fastest = typeof initial === "number" && options?.key === undefined ? "brent" : "sedgewick";
  const detect = DETECTORS[strategy === "auto" ? fastest : strategy];
  return {
    sequence: sequenceOf(initial, next, options ?? {}),
    detect: options?.key === undefined ? detect : checkingKey(detect),
    maxSteps: stepBudget(options?.maxSteps, DEFAULT_MAX_STEPS),
    maxStates: wholeNumber("maxStates", options?.maxStates ?? DEFAULT_MAX_STATES, FEWEST_STATES, MOST_STATES),
  };
}

function checkingKey(detect: Detector): Detector {
  return (sequence, limits) => {
    const sighting = detect(sequence, limits);
    if (sighting.found === "repeat") refuseBlindKey(sequence, sighting);
    return sighting;
  };
}

function sequenceOf<S>(initial: S, next: Next<S>, { key, hash, equals }: SearchOptions<S>): Sequence<S> {
  if (initial === undefined) throw new OrecartError("bad-input", "initial is undefined; expected a state");
  requireFunction("bad-input", "next", next);
  if (hash === undefined && equals === undefined) {
    if (key !== undefined) requireFunction("bad-option", "key", key);
    return keyedSequence(initial, next, key);
  }
  if (key !== undefined) {
    throw new OrecartError(
      "bad-option",
      "found key beside hash or equals; expected one way to compare states",
    );
  }
  requireFunction("bad-option", "hash", hash);
  requireFunction("bad-option", "equals", equals);
  return hashedSequence(initial, next, hash, equals);
}

export function requireFunction<F>(
  code: "bad-input" | "bad-option",
  name: string,
  value: F | undefined,
): asserts value is F {
  if (typeof value !== "function")
    throw new OrecartError(code, `${name} is ${describeValue(value)}; expected a function`);
}
