/** A mistake is named only if it alone accounts for what the solution did. A wrong name would mislead. */
import type { Mistake, NamedMistake, Puzzle } from "@orecart/core/puzzle";
import { isSameAnswer } from "../suite/compare.ts";
import { mistakenValues } from "../suite/question.ts";
import { isRight, type LoadedPuzzle, observe, type Trial } from "./trial.ts";

/** `failed` is the trial that is shown. Of several answers, the one that it got wrong is explained. */
export function nameMistake(
  trials: Trial[],
  failed: Trial,
  { puzzle, grading, mistakes, source }: LoadedPuzzle & { source: string },
): NamedMistake | undefined {
  const fair = trials.filter(({ rows }) => grading.isFair?.(rows) ?? true);
  if (grading.nameMistake) return grading.nameMistake(fair.map(observe), source);
  // The wrong answers come first, since they rule out nearly every mistake at once.
  const evidence = fair.sort((a, b) => Number(isRight(a)) - Number(isRight(b)));
  const observed = evidence.map(observe);
  const answer = failed.right.indexOf(false);
  if (!evidence.some(({ right }) => right[answer] === false)) return undefined;
  const givesAlike = (answers: number[]) => (mistake: Mistake) =>
    evidence.every(
      (trial, at) => mistake.matches?.(observed[at], source) ?? isAlike(puzzle, mistake, trial, answers),
    );
  const alike = mistakes.filter(givesAlike([answer]));
  const choices = [alike, alike.filter(givesAlike([...puzzle.answers.keys()]))];
  if (alike.length === 0)
    choices.push(
      mistakes.filter((mistake) => mistake.fits?.(observed) || failsJustThere(mistake, evidence, mistakes)),
    );
  const [only] = choices.find((some) => new Set(some.map(({ id }) => id)).size === 1) ?? [];
  return only && ({ id: only.id, name: only.name, advice: only.advice } satisfies NamedMistake);
}

function isAlike(puzzle: Puzzle, mistake: Mistake, { rows, got, right }: Trial, answers: number[]): boolean {
  const values = mistakenValues(puzzle, mistake, rows);
  return answers.every((answer) => {
    const [value, shown] = [values[answer], got[answer]];
    if (right[answer] === undefined) return true;
    if (value === undefined)
      return shown === undefined || /^(?:NaN|undefined|null|None|-?Infinity)$/.test(shown);
    return shown !== undefined && (isSameAnswer(shown, value) || shown === JSON.stringify(value));
  });
}

/**
 * Whether a solution fails only where a mistake can show: its first failure is such an input, so are all the others,
 * and it fails at least a third of those. Inputs on which another mistake can show are not counted.
 */
function failsJustThere({ id, onlyOn }: Mistake, trials: Trial[], mistakes: readonly Mistake[]): boolean {
  if (!onlyOn?.(trials[0].rows)) return false;
  const others = mistakes.filter((other) => other.id !== id);
  const clear = trials.filter(({ rows }) => !others.some((other) => other.onlyOn?.(rows)));
  const [there, plain] = [true, false].map((wanted) => clear.filter(({ rows }) => onlyOn(rows) === wanted));
  const wrong = there.filter((trial) => !isRight(trial)).length;
  return plain.length >= 3 && plain.every(isRight) && wrong > 0 && wrong >= there.length / 3;
}
