/** `findCycle`, and the setting up of a search, which `stateAfter` and `totalAfter` share with it. */
import { describeValue, OrecartError } from "../error.ts";
import { oneOf, stepBudget, wholeNumber } from "../options.ts";
import { type Cycle, type CycleLength, conclude, concludeLength } from "./conclude.ts";
import { CYCLE_STRATEGIES, type CycleStrategy, DEFAULT_MAX_STATES, DETECTORS } from "./detectors.ts";
import { hashedSequence, keyedSequence, type Next } from "./keyed-sequence.ts";
import { refuseLossyKey } from "./lossy-key.ts";
import { checkingPurity } from "./purity.ts";
import { FEWEST_STATES } from "./sedgewick.ts";
import type { Detector, Sequence } from "./sequence.ts";

export type SearchOptions<S> = {
  strategy?: CycleStrategy;
  /** Gives a value that is equal exactly when the states are. Required unless they are primitives. */
  key?: (state: S) => string | number | bigint;
  /**
   * Use this with `equals`, in place of `key`, for states too large for a key. Equal states must have equal hashes.
   */
  hash?: (state: S) => number;
  equals?: (a: S, b: S) => boolean;
  /** A sequence is decided exactly when its `steps`, or `loopStart + loopLength`, is at most this. */
  maxSteps?: number | bigint;
  /** The most states that `sedgewick`, and so `auto`, may keep: at least 8, and 256 by default. */
  maxStates?: number;
};

const DEFAULT_MAX_STEPS = 100_000_000;
const MOST_STATES = 2 ** 22;

/**
 * Checks the arguments that `findCycle`, `stateAfter` and `totalAfter` share. `findCycle` retakes no steps, because its
 * strategies are compared by how often they call `next`.
 */
export function prepareSearch<S>(
  initial: S,
  next: Next<S>,
  options: SearchOptions<S> | undefined,
  retakenSteps = 0,
) {
  const strategy = oneOf("strategy", options?.strategy ?? "auto", CYCLE_STRATEGIES);
  // States that are plain numbers usually come from a cheap `next`, so the method with the least bookkeeping is
  // fastest. For other states, the fastest is the one that calls `next` least.
  const fastest = typeof initial === "number" && options?.key === undefined ? "brent" : "sedgewick";
  const detect = checkingPurity(DETECTORS[strategy === "auto" ? fastest : strategy], retakenSteps);
  return {
    sequence: sequenceOf(initial, next, options ?? {}),
    detect: options?.key === undefined ? detect : checkingKey(detect),
    maxSteps: stepBudget(options?.maxSteps, DEFAULT_MAX_STEPS),
    maxStates: wholeNumber("maxStates", options?.maxStates ?? DEFAULT_MAX_STATES, FEWEST_STATES, MOST_STATES),
  };
}

function checkingKey(detect: Detector): Detector {
  return (sequence, limits) => {
    const detection = detect(sequence, limits);
    if (detection.found === "repeat") refuseLossyKey(sequence, detection);
    return detection;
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

export type FindCycleOptions<S> = SearchOptions<S> & {
  /** With `false` it stops once it knows the loop's length, and gives no `loopStart`. */
  findStart?: boolean;
};

/** Follows `next` from `initial` until a state repeats, `next` returns undefined, or the budget is passed. */
export function findCycle<S>(
  initial: S,
  next: (state: S) => S | undefined,
  options?: FindCycleOptions<S> & { findStart?: true },
): Cycle;
export function findCycle<S>(
  initial: S,
  next: (state: S) => S | undefined,
  options?: FindCycleOptions<S>,
): CycleLength;
export function findCycle<S>(
  initial: S,
  next: (state: S) => S | undefined,
  options?: FindCycleOptions<S>,
): CycleLength {
  const { sequence, detect, maxSteps, maxStates } = prepareSearch(initial, next, options);
  const detection = detect(sequence, { maxSteps, maxStates, stopAt: Infinity });
  return (options?.findStart === false ? concludeLength : conclude)(sequence, detection, maxSteps);
}
