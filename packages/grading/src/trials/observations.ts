/** What a grade says of a run besides its verdict: each case's result, and its behaviour. */
import { digestOfJson } from "../digest.ts";
import type { CaseResult, Grade } from "../grade.ts";
import type { Suite } from "../suite/suite.ts";
import { isPassed } from "./run-suite.ts";
import { kindOf, type Trials } from "./trial.ts";

export function caseResultsOf(trials: Trials, { cases }: Suite): CaseResult[] {
  return trials.flatMap((trial, index) => {
    if (!trial) return [];
    const { id, group } = cases[index];
    const ms = Math.round(10_000 * (trial.seconds ?? 0)) / 10;
    return { id, group, verdict: isPassed(trial) ? "accepted" : kindOf(trial), ms };
  });
}

/** The letter keeps a spreadsheet from reading it as a number. A solution that never ran has none. */
export function behaviourOf(trials: Trials | undefined, { verdict, failure }: Grade): string | undefined {
  if (verdict === "accepted" || !failure) return undefined;
  const answers = trials?.map((trial) => {
    if (!trial || isPassed(trial)) return trial && "right";
    return trial.fault?.kind ?? trial.signature ?? trial.got.map((got, at) => trial.right[at] || got);
  });
  return `b${digestOfJson(answers ?? [verdict, failure.got]).slice(0, 8)}`;
}
