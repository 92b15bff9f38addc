/**
 * A mistake is named only if a model of it gives the solution's own answer on every floor tried, right and wrong
 * alike, and no other mistake's model does. A wrong name would send a learner looking in the wrong place.
 */
import { CATALOGUE } from "./catalogue.ts";
import { type Flaws, flawedAnswer, flawedRun } from "./flawed-run.ts";
import type { Mistake, NamedMistake } from "./mistake.ts";

/** `got` is as the sandbox shows it, or `ENDLESS`. */
export type Observation = { rows: readonly string[]; got: string; isRight: boolean };

/** The mistakes that explain all of `observed`, which must be on legal floors. */
export function matchingMistakes(observed: readonly Observation[]): Mistake[] {
  const wrong = observed.filter(({ isRight }) => !isRight);
  if (wrong.length === 0) return [];
  // The wrong answers come first, since they rule out nearly every model at once.
  const all = [...wrong, ...observed.filter(({ isRight }) => isRight)];
  const explains = (flaws: Flaws) => all.every(({ rows, got }) => flawedAnswer(rows, flaws) === got);
  return CATALOGUE.filter(({ variants }) =>
    variants.some((flaws, index) => {
      const { cap } = flaws;
      if (!cap) return explains(flaws);
      const isNewMeasure = variants.findIndex((other) => other.cap?.measure === cap.measure) === index;
      return isNewMeasure && wrong.every(({ got }) => got === "-1") && explains(fitted(cap, wrong));
    }),
  );
}

export function nameMistake(observed: readonly Observation[]): NamedMistake | undefined {
  const matches = matchingMistakes(observed);
  if (matches.length !== 1) return undefined;
  const [{ id, name, advice }] = matches;
  return { id, name, advice };
}

/** Learners choose any number for a cap, so this takes the highest that still fails every failed floor. */
function fitted({ measure }: NonNullable<Flaws["cap"]>, wrong: readonly Observation[]): Flaws {
  let least = Infinity;
  for (const { rows } of wrong)
    least = Math.min(least, flawedRun(rows, { cap: { measure, most: least } }).peak);
  return { cap: { measure, most: least - 1e-9 } };
}
