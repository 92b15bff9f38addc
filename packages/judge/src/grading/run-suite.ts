import { isLimit } from "../runtime/runtime.ts";
import type { Suite } from "../suite/suite.ts";
import type { Examinee, Trial } from "./trial.ts";

/**
 * A trial for each case that was run. A limit ends the run, since each would cost as much. With `limitEndsGroup`
 * it ends only its own group, unless it is hit on the first case, and only for the answers that it kept from coming.
 */
export async function runSuite(examinee: Examinee, { cases, answers }: Suite, limitEndsGroup = false) {
  const trials: (Trial | undefined)[] = [];
  const ended = answers.map(() => new Set<string>());
  const sitting = examinee.sit();
  try {
    for (const [index, question] of cases.entries()) {
      const wanted = ended.map((groups) => !groups.has(question.group));
      const trial = wanted.includes(true) ? await sitting.ask(question, 1, wanted) : undefined;
      trials.push(trial);
      if (trial?.fault?.kind === "judge-error") break;
      if (!trial || !isLimit(trial.fault)) continue;
      if (!limitEndsGroup) break;
      for (const [answer, groups] of ended.entries()) {
        if (trial.right[answer]) continue;
        for (const { group } of index === 0 ? cases : [question]) groups.add(group);
      }
    }
  } finally {
    await sitting.close();
  }
  return cases.map((_, index) => trials[index]);
}
