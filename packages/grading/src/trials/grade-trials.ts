import { type Grade, ungraded } from "../grade.ts";
import type { Suite } from "../suite/suite.ts";
import { explain } from "./explain.ts";
import { isPassed, marksOf } from "./run-suite.ts";
import { isRight, type Knowledge, type Solution, type Trials } from "./trial.ts";

/** The grade that a solution's trials earn, with its first failure explained. `shown` is the index of that case. */
export async function gradeTrials(
  { solution, trials }: { solution: Solution; trials: Trials },
  suite: Suite,
  knowledge: Knowledge,
): Promise<Grade & { shown?: number }> {
  const counted = {
    ...ungraded("accepted", "", suite),
    passed: trials.filter(isPassed).length,
    failed: trials.flatMap((trial, index) => (trial && !isPassed(trial) ? index : [])),
    marks: marksOf(trials, suite),
  };
  const asked = trials.filter((trial) => trial !== undefined);
  const failed = asked.find((trial) => !isRight(trial));
  if (!failed) return counted;
  if (solution.diagnose) return { ...counted, ...solution.diagnose(trials) };
  return {
    ...counted,
    ...(await explain(asked, failed, solution, knowledge)),
    shown: trials.indexOf(failed),
  };
}
