/** What a grade says of a run besides its verdict: each case's result, and its behaviour. */
import { digestOfJson } from "../digest.ts";
import { asNumberIfPlain, type CaseResult, type Grade } from "../grade.ts";
import { joined } from "../suite/question.ts";
import type { Suite } from "../suite/suite.ts";
import { isPassed } from "./run-suite.ts";
import { kindOf, Retrials, type Solution, shownAnswers, type Trial, type Trials } from "./trial.ts";

export async function caseResultsOf(
  { solution, trials }: { solution: Solution; trials: Trials },
  { cases }: Suite,
): Promise<CaseResult[]> {
  const firstSecret = cases.findIndex(({ isSecret }) => isSecret);
  const results: CaseResult[] = [];
  for (const [index, trial] of trials.entries()) {
    if (!trial) continue;
    const { id, group, sample } = cases[index];
    const ms = Math.round(10_000 * (trial.seconds ?? 0)) / 10;
    // A function may have kept a secret case, and could print it on a later sample. So it starts afresh for that.
    const mayLeak = solution.keepsState && firstSecret >= 0 && firstSecret < index;
    const shown = sample && (mayLeak ? await new Retrials(solution).run(cases[index], 1) : trial);
    results.push({
      id,
      group,
      verdict: isPassed(trial) ? "accepted" : kindOf(trial),
      ms,
      ...(shown && detailsOf(shown)),
    });
  }
  return results;
}

function detailsOf(trial: Trial): Pick<CaseResult, "expected" | "got" | "output"> {
  const { expected, fault, output } = trial;
  return {
    expected: asNumberIfPlain(joined(expected)),
    got: fault ? null : asNumberIfPlain(shownAnswers(trial)),
    output,
  };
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
