import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Finding, printFindings } from "../targets/finding.ts";
import { BUILT_CLI, Processes } from "../targets/processes.ts";
import { inventPythonClass } from "./python-class.ts";
import { judgeSeconds, timeJudge } from "./time-judge.ts";

const CLASS_SIZE = 30;
const MOST_SECONDS = 120;
const FORMS = { function: "defining ore_run", script: "as scripts" } as const;

/** Times a class of Python solutions to the cart under `--runtime native`. Returns the exit code. */
export function nativeJudging(form: keyof typeof FORMS): number {
  if (!existsSync(BUILT_CLI)) throw new Error(`${BUILT_CLI} is missing; run pnpm build first`);
  const folder = mkdtempSync(join(tmpdir(), "orecart-judging-"));
  try {
    return printFindings("native judging", `${CLASS_SIZE} Python solutions, a third wrong`, [
      timeClass(folder, form),
    ]);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function timeClass(folder: string, form: keyof typeof FORMS): Finding {
  const submissions = inventPythonClass(CLASS_SIZE, form);
  mkdirSync(join(folder, "class"));
  for (const { name, text } of submissions) writeFileSync(join(folder, "class", `${name}.py`), text);
  const args = ["class", "--runtime", "native", "--workers", "2"];
  const { time } = timeJudge(new Processes(BUILT_CLI, folder), args, submissions);
  return judgeSeconds(`2 workers, ${FORMS[form]}`, time, MOST_SECONDS);
}
