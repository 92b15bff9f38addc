/** `findCycle`, and the setting up of a search, which `stateAfter` and `totalAfter` share with it. */
import { describeValue, OrecartError } from "../error.ts";
import { oneOf, stepBudget, wholeNumber } from "../options.ts";
import { type Cycle, type CycleLength, conclude, concludeLength } from "./conclude.ts";
import { CYCLE_STRATEGIES, type CycleStrategy, DEFAULT_MAX_STATES, DETECTORS } from "./detectors.ts";
import { comparedSequence, hashedSequence, keyedSequence, type Next } from "./keyed-sequence.ts";
import { refuseLossyKey } from "./lossy-key.ts";
import { checkingPurity } from "./purity.ts";
import { FEWEST_STATES } from "./sedgewick.ts";
import type { Detector, Sequence } from "./sequence.ts";

export type SearchOptions<S> = {
  strategy?: CycleStrategy;
  /** Gives a value that is equal exactly when the states are. Objects need this or `equals`. */
  key?: (state: S) => string | number | bigint;
  /** Use this in place of `key` for states too large for one. By itself, it serves `brent`, `floyd` and `gosper`. */
  equals?: (a: S, b: S) => boolean;
  /** With `equals`, this lets every strategy run. Equal states must have equal hashes. */
  hash?: (state: S) => number;
  /** A sequence is decided exactly when its `steps`, or `loopStart + loopLength`, is at most this. */
  maxSteps?: number | bigint;
  /** The most states that `sedgewick`, and so `auto`, may keep: at least 8, and 256 by default. */
  maxStates?: number;
};

/** The options that states of this type need in order to be compared. A primitive needs none. */
export type Comparison<S> =
  | Required<Pick<SearchOptions<S>, "key">>
  | Required<Pick<SearchOptions<S>, "equals">>
  | IfPrimitive<S, unknown>;

/** The last argument of a search, which may be left out only for primitive states. */
export type OptionsArgument<S, Options> =
  [options: Options & Comparison<S>] | IfPrimitive<S, [options?: Options]>;

type IfPrimitive<S, Then> = unknown extends S ? Then : [Extract<S, object>] extends [never] ? Then : never;

/** Each of the three functions takes the others' options too, so that one object can serve them all. */
const OPTION_NAMES = ["strategy", "key", "equals", "hash", "maxSteps", "maxStates", "findStart", "gain"];
const NEED_NO_HASH: CycleStrategy[] = ["auto", "brent", "floyd", "gosper"];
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
  requireKnownOptions(options);
  const strategy = oneOf("strategy", options?.strategy ?? "auto", CYCLE_STRATEGIES);
  const hasNoHash = options?.equals !== undefined && options.hash === undefined && options.key === undefined;
  if (hasNoHash && !NEED_NO_HASH.includes(strategy)) {
    const reason = `${strategy} needs a hash beside equals; give one, or use ${NEED_NO_HASH.join(", ")}`;
    throw new OrecartError("bad-option", reason);
  }
  // States that are plain numbers usually come from a cheap `next`, so the method with the least bookkeeping is
  // fastest. For other states, the fastest is the one that calls `next` least, if they can be hashed.
  const isCheap = typeof initial === "number" && options?.key === undefined;
  const fastest = isCheap || hasNoHash ? "brent" : "sedgewick";
  const detect = checkingPurity(DETECTORS[strategy === "auto" ? fastest : strategy], retakenSteps);
  return {
    sequence: sequenceOf(initial, next, options ?? {}),
    detect: options?.key === undefined ? detect : checkingKey(detect),
    maxSteps: stepBudget(options?.maxSteps, DEFAULT_MAX_STEPS),
    maxStates: wholeNumber("maxStates", options?.maxStates ?? DEFAULT_MAX_STATES, FEWEST_STATES, MOST_STATES),
  };
}

function requireKnownOptions(options: unknown): void {
  if (options === undefined || options === null) return;
  if (typeof options !== "object")
    throw new OrecartError("bad-option", `the options are ${describeValue(options)}; expected an object`);
  for (const name in options) {
    if (OPTION_NAMES.includes(name)) continue;
    throw new OrecartError(
      "bad-option",
      `found the option ${name}; expected only ${OPTION_NAMES.join(", ")}`,
    );
  }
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
  requireFunction("bad-option", "equals", equals);
  if (hash === undefined) return comparedSequence(initial, next, equals);
  requireFunction("bad-option", "hash", hash);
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
  ...options: OptionsArgument<S, FindCycleOptions<S> & { findStart?: true }>
): Cycle;
export function findCycle<S>(
  initial: S,
  next: (state: S) => S | undefined,
  ...options: OptionsArgument<S, FindCycleOptions<S>>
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
