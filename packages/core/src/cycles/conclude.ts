/** Turns what a strategy detected into the answer, so that the budget means the same under all strategies. */
import { type Detection, type Repeat, type Sequence, skip } from "./sequence.ts";

export type Cycle =
  | { outcome: "loop"; loopStart: number; loopLength: number }
  | { outcome: "exit"; steps: number }
  | { outcome: "undecided"; steps: number };

/** A `Cycle` whose start was not asked for. */
export type CycleLength =
  { outcome: "loop"; loopStart?: number; loopLength: number } | Exclude<Cycle, { outcome: "loop" }>;

export function conclude<S>(sequence: Sequence<S>, detection: Detection<S>, maxSteps: number): Cycle {
  if (detection.found === "repeat") {
    const { loopLength } = detection;
    const loopStart = findLoopStart(sequence, detection, maxSteps - loopLength);
    if (loopStart !== undefined) return { outcome: "loop", loopStart, loopLength };
  } else if (detection.found === "end" && detection.step <= maxSteps) {
    return { outcome: "exit", steps: detection.step };
  }
  return { outcome: "undecided", steps: maxSteps };
}

/**
 * Like `conclude`, but gives only the loop's length. It looks for the loop's start only when it needs that to tell
 * whether the loop closes within the budget.
 */
export function concludeLength<S>(
  sequence: Sequence<S>,
  detection: Detection<S>,
  maxSteps: number,
): CycleLength {
  if (detection.found !== "repeat" || detection.latest + detection.loopLength > maxSteps) {
    const cycle = conclude(sequence, detection, maxSteps);
    return cycle.outcome === "loop" ? { outcome: "loop", loopLength: cycle.loopLength } : cycle;
  }
  return { outcome: "loop", loopLength: detection.loopLength };
}

/**
 * Returns the state at a step that the sequence is known to reach, using the strategy's kept states if it has any.
 */
export function stateAt<S>(sequence: Sequence<S>, detection: Detection<S>, step: number): S {
  if (step === detection.step) return detection.state;
  return detection.recall ? detection.recall(step) : skip(sequence, sequence.initial, step);
}

/**
 * Finds the loop's start, which is the first step whose state equals the one a lap later. Returns undefined if that
 * is after `limit`.
 */
function findLoopStart<S>(sequence: Sequence<S>, repeat: Repeat<S>, limit: number): number | undefined {
  const { earliest, latest, loopLength, lapsAhead } = repeat;
  if (earliest > limit) return undefined;
  if (earliest === latest) return earliest;
  let trailing = stateAt(sequence, repeat, earliest);
  let leading = lapsAhead === undefined ? stateAt(sequence, repeat, earliest + loopLength) : lapsAhead;
  for (let step = earliest; step <= limit; step++) {
    if (step === latest || sequence.same(sequence.key(trailing), sequence.key(leading))) return step;
    trailing = sequence.next(trailing) as S;
    leading = sequence.next(leading) as S;
  }
  return undefined;
}
