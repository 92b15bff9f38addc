/** What a grade says of a run besides its verdict: each case's result, its behaviour, and whether it is secret. */
import { createHash } from "node:crypto";
import type { CaseResult, Grade } from "../grade.ts";
import type { Suite } from "../suite/suite.ts";
import type { Result } from "./results.ts";
import { isPassed, type Trials } from "./run-suite.ts";
import { kindOf } from "./trial.ts";

export function caseResultsOf(trials: Trials, { cases }: Suite): CaseResult[] {
  return trials.flatMap((trial, index) => {
    if (!trial) return [];
    const { id, group } = cases[index];
    const ms = Math.round(10_000 * (trial.seconds ?? 0)) / 10;
    return { id, group, verdict: isPassed(trial) ? "accepted" : kindOf(trial), ms };
  });
}

/** The letter keeps a spreadsheet from reading it as a number. A solution that never ran has none. */
export function behaviourOf({ run }: Result, { verdict, failure }: Grade): string | undefined {
  if (verdict === "accepted" || !failure) return undefined;
  const answers = run?.trials.map((trial) => {
    if (!trial || isPassed(trial)) return trial && "right";
    return trial.fault?.kind ?? trial.signature ?? trial.got.map((got, at) => trial.right[at] || got);
  });
  const digest = createHash("sha256").update(JSON.stringify(answers ?? [verdict, failure.got]));
  return `b${digest.digest("hex").slice(0, 8)}`;
}

/**
 * `shown` is the index of the case that the grade explains, if it explains one. An input that was shrunk from a secret
 * case is secret too. So is anything from a function that has been given one, since it may have kept it.
 */
export function revealsSecret(
  { run, probes }: Result,
  shown: number | undefined,
  { cases, samples }: Suite,
): boolean {
  // A solution is loaded with the first sample, and is learned on all of them.
  if (samples.some(({ isSecret }) => isSecret) && (probes || !run || run.solution.keepsState)) return true;
  if (shown === undefined) return false;
  return cases.slice(run?.solution.keepsState ? 0 : shown, shown + 1).some(({ isSecret }) => isSecret);
}
