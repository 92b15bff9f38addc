/**
 * A mistake is named only if a model of it gives the solution's own answer on every floor tried, right and wrong
 * alike, and no other mistake's model does. A wrong name would send a learner looking in the wrong place.
 */

import type { NamedMistake } from "@orecart/core/puzzle";
import { CATALOGUE } from "./catalogue.ts";
import { type Flaws, flawedAnswer, flawedRun } from "./flawed-run.ts";
import type { Mistake } from "./mistake.ts";

/** `got` is as the sandbox shows it, or `ENDLESS`. */
export type Observation = { rows: readonly string[]; got: string; isRight: boolean };

type Measure = NonNullable<Flaws["cap"]>["measure"];

/** Many in a class make one mistake, so each model is run once on each of the suite's floors. */
const results = new WeakMap<object, WeakMap<Observation["rows"], unknown>>();

function remembered<T>(model: object, rows: Observation["rows"], run: () => T): T {
  const byFloor = results.get(model) ?? new WeakMap();
  results.set(model, byFloor);
  if (!byFloor.has(rows)) byFloor.set(rows, run());
  return byFloor.get(rows) as T;
}

/** `observed` must be on legal floors. */
export function nameMistake(observed: readonly Observation[]): NamedMistake | undefined {
  const wrong = observed.filter(({ isRight }) => !isRight);
  const right = observed.filter(({ isRight }) => isRight);
  if (wrong.length === 0) return undefined;
  // The wrong answers come first, since they rule out nearly every model at once.
  const all = [...wrong, ...right];
  const explains = (flaws: Flaws) =>
    !flaws.cap &&
    all.every(({ rows, got }) => remembered(flaws, rows, () => flawedAnswer(rows, flaws)) === got);
  let matches = CATALOGUE.filter(({ variants }) => variants.some(explains));
  // A cap has a number to fit, so it is the weaker explanation: a key without the switches is also a cap of one visit.
  if (matches.length === 0 && wrong.every(({ got }) => got === "-1")) {
    const leaving = right.filter(({ got }) => got !== "-1");
    matches = CATALOGUE.filter((mistake) =>
      measuresOf(mistake).some((measure) => separates(measure, wrong, leaving)),
    );
  }
  if (matches.length !== 1) return undefined;
  const [{ id, name, advice }] = matches;
  return { id, name, advice };
}

function measuresOf({ variants }: Mistake): Measure[] {
  return [...new Set(variants.flatMap(({ cap }) => cap?.measure ?? []))];
}

/** Learners choose any number for a cap. Is there one that stops every failed run, and none that was passed? */
function separates(measure: Measure, failed: Observation[], passed: Observation[]): boolean {
  // The cart leaves all of these floors, so the model needs no loop test.
  const peakOf = ({ rows }: Observation) =>
    remembered(
      measure,
      rows,
      () => flawedRun(rows, { cap: { measure, most: Infinity }, key: () => undefined }).peak,
    );
  const least = Math.min(...failed.map(peakOf));
  return passed.every((observation) => peakOf(observation) < least);
}
