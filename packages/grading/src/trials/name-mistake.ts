/** A mistake is named only if it alone accounts for what the solution did. A wrong name would mislead. */
import type { Mistake, NamedMistake, Puzzle } from "@orecart/core/puzzle";
import { valueText } from "@orecart/messages";
import { isSameAnswer } from "../suite/compare.ts";
import { mistakenValues, type Question } from "../suite/question.ts";
import { isRight, type Knowledge, observe, type Trial } from "./trial.ts";

/** A wrong answer rules out about as many mistakes as this many right ones do. */
const WORTH_OF_WRONG = 10;

/** `failed` is the trial that is shown. Of several answers, the one that it got wrong is explained. */
export function nameMistake(trials: Trial[], failed: Trial, knowledge: Knowledge): NamedMistake | undefined {
  const { grading, mistakes, source } = knowledge;
  if (grading.nameMistake) return grading.nameMistake(fairAmong(trials, knowledge).map(observe), source);
  const evidence = evidenceIn(trials, failed, knowledge);
  if (evidence.length === 0) return undefined;
  const alike = mistakesAlike(evidence, failed, knowledge);
  const only = onlyOneOf(
    alike.length > 0 ? alike : mistakesThatFit(fairAmong(trials, knowledge), evidence, mistakes),
  );
  return only && nameOf(only);
}

/** A mistake that accounts for a solution's trials, and a test for the other questions that the solution would fail. */
export type Model = { mistake: Mistake; fails(question: Question): boolean };

/** The one mistake that accounts for all these trials and can foretell a failure, if there is one. */
export function findModel(trials: Trial[], failed: Trial, knowledge: Knowledge): Model | undefined {
  const { puzzle, grading, mistakes } = knowledge;
  const evidence = grading.nameMistake ? [] : evidenceIn(trials, failed, knowledge);
  if (evidence.length === 0) return undefined;
  const alike = mistakesAlike(evidence, failed, knowledge);
  const fair = fairAmong(trials, knowledge);
  const mistake = onlyOneOf(alike.length > 0 ? alike : mistakesThatFit(fair, evidence, mistakes));
  if (!mistake) return undefined;
  if (alike.length === 0) {
    const fitted = mistake.fits?.(fair.map(observe));
    return typeof fitted === "function" ? { mistake, fails: ({ rows }) => fitted(rows) } : undefined;
  }
  const answer = failed.right.indexOf(false);
  const fails = ({ rows, expected }: Question) => {
    const value = mistakenValues(puzzle, mistake, rows)[answer];
    return value !== undefined && !isSameAnswer(valueText(value), expected[answer], puzzle.tolerance);
  };
  return { mistake, fails };
}

export const nameOf = ({ id, name, advice }: NamedMistake): NamedMistake => ({ id, name, advice });

const fairAmong = (trials: Trial[], { grading }: Knowledge) =>
  trials.filter(({ rows }) => grading.isFair?.(rows) ?? true);

/** The wrong answers come first, since they rule out nearly every mistake at once. It is empty if there is none. */
function evidenceIn(trials: Trial[], failed: Trial, knowledge: Knowledge): Trial[] {
  const evidence = fairAmong(trials, knowledge).sort((a, b) => Number(isRight(a)) - Number(isRight(b)));
  const answer = failed.right.indexOf(false);
  return evidence.some(({ right }) => right[answer] === false) ? evidence : [];
}

/** If several mistakes give the answer that `failed` got wrong, the other answers may tell them apart. */
function mistakesAlike(evidence: Trial[], failed: Trial, { puzzle, mistakes, source }: Knowledge): Mistake[] {
  // What was slow for the solution is slow for a model, and most are ruled out by something quick. The order changes no result.
  const costOf = (trial: Trial) => (trial.seconds ?? 0) * (isRight(trial) ? WORTH_OF_WRONG : 1);
  const inOrder = evidence.toSorted((a, b) => costOf(a) - costOf(b));
  const observed = inOrder.map(observe);
  const givesAlike = (answers: number[]) => (mistake: Mistake) =>
    inOrder.every(
      (trial, at) => mistake.matches?.(observed[at], source) ?? isAlike(puzzle, mistake, trial, answers),
    );
  const alike = mistakes.filter(givesAlike([failed.right.indexOf(false)]));
  if (onlyOneOf(alike) || puzzle.answers.length === 1) return alike;
  const inAll = alike.filter(givesAlike([...puzzle.answers.keys()]));
  return inAll.length > 0 ? inAll : alike;
}

/** One form of each mistake that fits is enough, and fitting another may be slow. */
function mistakesThatFit(inOrder: Trial[], evidence: Trial[], mistakes: readonly Mistake[]): Mistake[] {
  const observed = inOrder.map(observe);
  const found = new Map<string, Mistake>();
  for (const mistake of mistakes) {
    if (found.has(mistake.id)) continue;
    if (mistake.fits?.(observed) || failsJustThere(mistake, evidence, mistakes))
      found.set(mistake.id, mistake);
  }
  return [...found.values()];
}

/** A mistake may have several forms, which share its id. */
function onlyOneOf(mistakes: Mistake[]): Mistake | undefined {
  return new Set(mistakes.map(({ id }) => id)).size === 1 ? mistakes[0] : undefined;
}

function isAlike(puzzle: Puzzle, mistake: Mistake, { rows, got, right }: Trial, answers: number[]): boolean {
  const values = mistakenValues(puzzle, mistake, rows);
  return answers.every((answer) => {
    const [value, shown] = [values[answer], got[answer]];
    if (right[answer] === undefined) return true;
    if (value === undefined || value === null)
      return shown === undefined || /^(?:NaN|undefined|null|None|-?Infinity)$/.test(shown);
    return (
      shown !== undefined && (isSameAnswer(shown, value, puzzle.tolerance) || shown === JSON.stringify(value))
    );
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
