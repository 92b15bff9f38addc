import { type Finding, judgeMemory, printFindings } from "../targets/finding.ts";
import { SCRIPT_CLASSES, type ScriptClass } from "./script-classes.ts";
import type { Submission } from "./submissions.ts";
import { CLASS_SIZE, judgeSeconds, withClass } from "./time-judge.ts";

/** Returns the exit code. */
export async function scriptJudging(): Promise<number> {
  const findings: Finding[] = [];
  for (const [puzzle, model] of Object.entries(SCRIPT_CLASSES)) {
    const { time, bytes } = await withClass(inventScripts(model), ".js", (judge) =>
      judge("--puzzle", puzzle, "--workers", "2"),
    );
    findings.push(judgeSeconds(`${puzzle}, 2 workers`, time), judgeMemory(puzzle, bytes, 500));
  }
  return printFindings("judging scripts", `${CLASS_SIZE} solutions to each puzzle, a third wrong`, findings);
}

/** No two solutions have the same text, so each is really judged. */
function inventScripts({ script, slips }: ScriptClass): Submission[] {
  return Array.from({ length: CLASS_SIZE }, (_, index) => {
    const isRight = index % 3 !== 1;
    const text = isRight ? script : script.replace(...slips[index % slips.length]);
    return { name: `learner-${100 + index}`, isRight, text: `${text}// ${index}\n` };
  });
}
