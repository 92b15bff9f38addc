import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { duration } from "@orecart/messages";
import { type Finding, judgeMemory, printFindings } from "../targets/finding.ts";
import { BUILT_CLI, Processes } from "../targets/processes.ts";
import { SCRIPT_CLASSES, type ScriptClass } from "./script-classes.ts";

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

/** No two solutions have the same text, so each is really judged. The verdicts must be right for the time to count. */
function timeClass(folder: string, puzzle: string, { script, slips }: ScriptClass): Finding[] {
  const isRight = (index: number) => index % 3 !== 1;
  mkdirSync(join(folder, puzzle));
  for (let index = 0; index < CLASS_SIZE; index++) {
    const text = isRight(index) ? script : script.replace(...slips[index % slips.length]);
    writeFileSync(join(folder, puzzle, `learner-${100 + index}.js`), `${text}// ${index}\n`);
  }
  const flags = ["--puzzle", puzzle, "--workers", "2", "--format", "jsonl", "--quiet"];
  const { time, bytes, printed } = new Processes(BUILT_CLI, folder).watch(
    ["judge", puzzle, ...flags],
    "pipe",
  );
  for (const [index, line] of printed.trimEnd().split("\n").entries()) {
    const { learner, verdict } = JSON.parse(line);
    if (verdict !== (isRight(index) ? "accepted" : "wrong-answer"))
      throw new Error(`${learner} was judged ${verdict}`);
  }
  const measured = duration(time);
  const met = time < MOST_SECONDS * 1e9;
  return [
    { work: `${puzzle}, 2 workers`, ours: measured, other: "", measured, target: `< ${MOST_SECONDS} s`, met },
    judgeMemory(puzzle, bytes, 500),
  ];
}
