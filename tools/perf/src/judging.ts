/** The targets of `orecart judge`. Each function returns the exit code. */
import { cartClass, JAVA_SCRIPT, LOOPLESS, pythonClass, SCRIPT_SLIPS, scriptClass } from "./classes.ts";
import { type Finding, judgeMemory, judgeRatio, printFindings, timeInTurns } from "./finding.ts";
import type { JudgingOptions } from "./options.ts";
import { judgeSeconds, withClass } from "./time-judge.ts";

const CLASS_SIZE = 30;
/** An earlier build takes ten seconds for each of these. */
const PYTHON_CLASS_SIZE = 4;

/** Run it under `taskset -c 0` for the figures on one core. */
export function judging({ submissions, rounds, against }: JudgingOptions): number {
  const inTypeScript = withClass(cartClass(submissions), ".ts", (judge) =>
    timeInTurns({ ours: () => judge([]).time, other: () => judge([], against).time }, rounds),
  );
  const inPython = withClass(pythonClass(PYTHON_CLASS_SIZE), ".py", (judge) =>
    timeInTurns(
      { ours: () => judge([]).time, other: () => judge(["--runtime", "native"], against).time },
      rounds,
    ),
  );
  const median = (time: () => number) =>
    Array.from({ length: rounds }, time).sort((a, b) => a - b)[rounds >> 1];
  const java = withClass([JAVA_SCRIPT], ".java", (judge) => median(() => judge([]).time));
  const loopless = withClass([LOOPLESS], ".ts", (judge) => median(() => judge([]).time));
  return printFindings("judging", "Solutions to the cart, half of a class wrong", [
    judgeRatio(`${submissions} functions in TypeScript / other build`, inTypeScript, { timeAtMost: 0.35 }),
    judgeRatio(`${PYTHON_CLASS_SIZE} scripts in Python / other build`, inPython, { timeAtMost: 0.2 }),
    judgeSeconds("a right script in Java", java, 5),
    judgeSeconds("a function that never detects a loop", loopless, 7),
  ]);
}

export function scriptJudging(): number {
  const findings: Finding[] = [];
  for (const puzzle of Object.keys(SCRIPT_SLIPS)) {
    const { time, bytes } = withClass(scriptClass(CLASS_SIZE, puzzle), ".js", (judge) =>
      judge(["--puzzle", puzzle, "--workers", "2"]),
    );
    findings.push(judgeSeconds(`${puzzle}, 2 workers`, time, 120), judgeMemory(puzzle, bytes, 500));
  }
  return printFindings(
    "judging scripts",
    `${CLASS_SIZE} solutions to each puzzle, half of them wrong`,
    findings,
  );
}
