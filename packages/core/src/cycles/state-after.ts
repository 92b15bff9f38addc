import { OrecartError } from "../error.ts";
import { bigCount } from "../options.ts";
import { type Cycle, conclude, concludeLength, stateAt } from "./conclude.ts";
import { RETAKEN_STEPS } from "./purity.ts";
import { type OptionsArgument, prepareSearch, type SearchOptions } from "./search.ts";
import type { Detection, Sequence } from "./sequence.ts";
import { skipCheckedLaps, skipLaps } from "./skip-laps.ts";

export type StateAfterOptions<S> = SearchOptions<S>;

/**
 * The state after `n` steps, skipping whole laps, or undefined if the sequence ends first.
 * It throws `undecided` if `n` is past the budget and the sequence neither ends nor loops within it, and
 * `bad-input` if the key leaves out a number that moves on from lap to lap. `totalAfter` is for such a number.
 */
export function stateAfter<S>(
  initial: S,
  next: (state: S) => S,
  n: number | bigint,
  ...options: OptionsArgument<S, StateAfterOptions<S>>
): S;
export function stateAfter<S>(
  initial: S,
  next: (state: S) => S | undefined,
  n: number | bigint,
  ...options: OptionsArgument<S, StateAfterOptions<S>>
): S | undefined;
export function stateAfter<S>(
  initial: S,
  next: (state: S) => S | undefined,
  n: number | bigint,
  options?: StateAfterOptions<S>,
): S | undefined {
  const count = bigCount("n", n);
  const { sequence, detect, maxSteps, maxStates } = prepareSearch(initial, next, options, RETAKEN_STEPS);
  const isInBudget = count <= maxSteps;
  const detection = detect(sequence, { maxSteps, maxStates, stopAt: isInBudget ? Number(count) : Infinity });
  if (!isInBudget && concludeLength(sequence, detection, maxSteps).outcome === "undecided") {
    throw undecided(maxSteps);
  }
  const mayHideParts = (options?.key ?? options?.equals) !== undefined;
  return stateAtCount(sequence, detection, count, mayHideParts ? skipCheckedLaps : skipLaps);
}

/** `stateAfter` and `findCycle` in one search, for a `next` that is known to be pure. */
export function stateAndLoopAfter<S>(
  initial: S,
  next: (state: S) => S | undefined,
  n: number | bigint,
  options?: StateAfterOptions<S>,
): { state: S | undefined; loop?: Extract<Cycle, { outcome: "loop" }> } {
  const count = bigCount("n", n);
  const { sequence, detection, loop } = searchWithin(initial, next, count, options);
  return { state: stateAtCount(sequence, detection, count), loop };
}

/** Searches the first `count` steps. The result has a `loop` if `loopStart + loopLength` is at most `count`. */
export function searchWithin<S>(
  initial: S,
  next: (state: S) => S | undefined,
  count: bigint,
  options?: SearchOptions<S>,
  retakenSteps?: number,
) {
  const {
    sequence,
    detect,
    maxStates,
    maxSteps: budget,
  } = prepareSearch(initial, next, options, retakenSteps);
  const maxSteps = Math.min(budget, Number(count));
  const detection = detect(sequence, { maxSteps, maxStates, stopAt: Infinity });
  const cycle = conclude(sequence, detection, maxSteps);
  if (cycle.outcome === "undecided" && count > budget) throw undecided(budget);
  return { sequence, detection, loop: cycle.outcome === "loop" ? cycle : undefined };
}

/** Returns the state after `count` steps, skipping whole laps, or undefined if the sequence ends first. */
function stateAtCount<S>(
  sequence: Sequence<S>,
  detection: Detection<S>,
  count: bigint,
  skipping = skipLaps,
): S | undefined {
  if (count <= detection.step) return stateAt(sequence, detection, Number(count));
  return detection.found === "repeat" ? skipping(sequence, detection, count) : undefined;
}

function undecided(maxSteps: number): OrecartError {
  return new OrecartError(
    "undecided",
    `the sequence neither ended nor repeated a state in ${maxSteps} steps; try a larger maxSteps`,
  );
}
