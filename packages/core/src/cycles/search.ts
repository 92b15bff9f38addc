import { oneOf, stepBudget, wholeNumber } from "../options.ts";
import { CYCLE_STRATEGIES, type CycleStrategy, DEFAULT_MAX_STATES, DETECTORS } from "./detectors.ts";
import { keyedSequence, type Next } from "./keyed-sequence.ts";
import { FEWEST_STATES } from "./sedgewick.ts";

export type SearchOptions<S> = {
  strategy?: CycleStrategy;
  /** Gives a value that is equal exactly when the states are. Required unless they are primitives. */
  key?: (state: S) => string | number | bigint;
  /** A sequence is decided exactly when its `steps`, or `loopStart + loopLength`, is at most this. */
  maxSteps?: number;
  /** The most states that `sedgewick`, and so `auto`, may keep: at least 8, and 256 by default. */
  maxStates?: number;
};

const DEFAULT_MAX_STEPS = 100_000_000;
const MOST_STATES = 2 ** 22;

/** Checks the arguments that `findCycle` and `stateAfter` share. */
export function prepareSearch<S>(initial: S, next: Next<S>, options: SearchOptions<S> | undefined) {
  const strategy = oneOf("strategy", options?.strategy ?? "auto", CYCLE_STRATEGIES);
  return {
    sequence: keyedSequence(initial, next, options?.key),
    detect: DETECTORS[strategy === "auto" ? "sedgewick" : strategy],
    maxSteps: stepBudget(options?.maxSteps, DEFAULT_MAX_STEPS),
    maxStates: wholeNumber("maxStates", options?.maxStates ?? DEFAULT_MAX_STATES, FEWEST_STATES, MOST_STATES),
  };
}
