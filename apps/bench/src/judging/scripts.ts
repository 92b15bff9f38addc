import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Finding, judgeMemory, printFindings } from "../targets/finding.ts";
import { BUILT_CLI, Processes } from "../targets/processes.ts";
import { SCRIPT_CLASSES, type ScriptClass } from "./script-classes.ts";
import { judgeSeconds, timeJudge } from "./time-judge.ts";

const CLASS_SIZE = 30;
const MOST_SECONDS = 120;

/** Returns the exit code. */
export function scriptJudging(): number {
  const folder = mkdtempSync(join(tmpdir(), "orecart-judging-"));
  try {
    const findings = Object.entries(SCRIPT_CLASSES).flatMap(([puzzle, model]) =>
      timeClass(folder, puzzle, model),
    );
    return printFindings(
      "judging scripts",
      `${CLASS_SIZE} solutions to each puzzle, a third wrong`,
      findings,
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** No two solutions have the same text, so each is really judged. */
function timeClass(folder: string, puzzle: string, { script, slips }: ScriptClass): Finding[] {
  const submissions = Array.from({ length: CLASS_SIZE }, (_, index) => ({
    name: `learner-${100 + index}`,
    isRight: index % 3 !== 1,
  }));
  mkdirSync(join(folder, puzzle));
  for (const [index, { name, isRight }] of submissions.entries()) {
    const text = isRight ? script : script.replace(...slips[index % slips.length]);
    writeFileSync(join(folder, puzzle, `${name}.js`), `${text}// ${index}\n`);
  }
  const args = [puzzle, "--puzzle", puzzle, "--workers", "2"];
  const { time, bytes } = timeJudge(new Processes(BUILT_CLI, folder), args, submissions);
  return [judgeSeconds(`${puzzle}, 2 workers`, time, MOST_SECONDS), judgeMemory(puzzle, bytes, 500)];
}
