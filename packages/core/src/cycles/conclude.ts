/** From what a strategy saw to the answer, so that the budget means the same under all of them. */
import { type Repeat, type Sequence, type Sighting, skip } from "./sequence.ts";

export type Cycle =
  | { outcome: "loop"; loopStart: number; loopLength: number }
  | { outcome: "exit"; steps: number }
  | { outcome: "undecided"; steps: number };

/** A `Cycle` whose start was not asked for. */
export type CycleLength =
  { outcome: "loop"; loopStart?: number; loopLength: number } | Exclude<Cycle, { outcome: "loop" }>;

export function conclude<S>(sequence: Sequence<S>, sighting: Sighting<S>, maxSteps: number): Cycle {
  if (sighting.found === "repeat") {
    const { loopLength } = sighting;
    const loopStart = findLoopStart(sequence, sighting, maxSteps - loopLength);
    if (loopStart !== undefined) return { outcome: "loop", loopStart, loopLength };
  } else if (sighting.found === "end" && sighting.step <= maxSteps) {
    return { outcome: "exit", steps: sighting.step };
  }
  return { outcome: "undecided", steps: maxSteps };
}

/** Looks for the start only when the loop ends so near the budget that nothing else can decide it. */
export function concludeLength<S>(
  sequence: Sequence<S>,
  sighting: Sighting<S>,
  maxSteps: number,
): CycleLength {
  if (sighting.found !== "repeat" || sighting.latest + sighting.loopLength > maxSteps) {
    const cycle = conclude(sequence, sighting, maxSteps);
    return cycle.outcome === "loop" ? { outcome: "loop", loopLength: cycle.loopLength } : cycle;
  }
  return { outcome: "loop", loopLength: sighting.loopLength };
}

/** The state at a step the sequence is known to reach, by the shortest way the sighting offers. */
export function stateAt<S>(sequence: Sequence<S>, sighting: Sighting<S>, step: number): S {
  if (step === sighting.step) return sighting.state;
  return sighting.recall ? sighting.recall(step) : skip(sequence, sequence.initial, step);
}

/** Two states a lap apart first agree at the loop's start. Undefined if that is after `limit`. */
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
