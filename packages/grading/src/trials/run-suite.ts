import { isLimit } from "@orecart/sandbox";
import { casesThatCannotCount } from "../suite/score-tree.ts";
import type { Suite } from "../suite/suite.ts";
import type { Solution, Trial, Trials } from "./trial.ts";

/** Those of a batch that are not reached are sent again, so a batch is kept small. */
const MOST_AT_ONCE = 64;

export const isPassed = (trial: Trial | undefined) =>
  trial !== undefined && !trial.fault && trial.right.every(Boolean);

/** For each answer, a character for each case: 1 for right, 0 for wrong, and - if it was not asked for. */
export function marksOf(trials: Trials, { answers }: Suite): string[] {
  const markOf = (right?: boolean) => (right === undefined ? "-" : Number(right));
  return answers.map((_, answer) => trials.map((trial) => markOf(trial?.right[answer])).join(""));
}

/**
 * A limit ends the run, since each would cost as much. With `limitEndsGroup`
 * it ends only its own group, unless it is hit on the first case, and only for the answers that it kept from coming.
 * In a suite with its own rules for the score, it ends only the cases that can no longer count.
 */
export async function runSuite(
  solution: Solution,
  { cases, answers, scoring }: Suite,
  limitEndsGroup = false,
): Promise<Trials> {
  const trials: Trials = [];
  /** For each answer, the cases on which it is not asked for. */
  const ended = answers.map(() => new Set<number>());
  /** The trials of the next cases, which were asked along with an earlier one. */
  let ahead: Trial[] = [];
  const series = solution.begin();
  try {
    for (const [index, question] of cases.entries()) {
      const wanted = ended.map((skipped) => !skipped.has(index));
      if (ahead.length === 0 && series.askSome && !wanted.includes(false)) {
        const next = cases.slice(index, index + MOST_AT_ONCE);
        const gap = next.findIndex((_, at) => ended.some((skipped) => skipped.has(index + at)));
        ahead = await series.askSome(gap < 0 ? next : next.slice(0, gap));
      }
      const trial =
        ahead.shift() ?? (wanted.includes(true) ? await series.ask(question, 1, wanted) : undefined);
      trials.push(trial);
      if (trial?.fault?.kind === "judge-error" || trial?.fault?.kind === "compile-error") break;
      if (!trial || !isLimit(trial.fault)) continue;
      if (!limitEndsGroup) break;
      const lost = scoring
        ? casesThatCannotCount(scoring, (at) => at <= index && !isPassed(trials[at]))
        : [...cases.keys()].filter((at) => index === 0 || cases[at].group === question.group);
      for (const skipped of ended.filter((_, answer) => !trial.right[answer]))
        for (const at of lost) skipped.add(at);
    }
  } finally {
    await series.close();
  }
  return cases.map((_, index) => trials[index]);
}
