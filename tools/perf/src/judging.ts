/** The targets of `orecart judge`. Each function returns the exit code. */
import {
  cartClass,
  JAVA_SCRIPT,
  LOOPLESS,
  pythonClass,
  SCRIPT_SLIPS,
  type Submission,
  scriptClass,
} from "./classes.ts";
import { type Finding, judgeMemory, judgeRatio, printFindings, timeInTurns } from "./finding.ts";
import type { JudgingOptions } from "./options.ts";
import { plainNode } from "./plain-node.ts";
import { judgeSeconds, withClass } from "./time-judge.ts";

const CLASS_SIZE = 30;
const PYTHON_CLASS_SIZE = 4;

/** Run it under `taskset -c 0` for the figures on one core. */
export function judging({ submissions, rounds, against }: JudgingOptions): number {
  const all = cartClass(2 * submissions + 2);
  const [first, ...right] = all.filter(({ verdict }) => verdict === "accepted");
  const wrong = all.filter(({ verdict }) => verdict !== "accepted").slice(0, submissions);
  const againstPlain = (work: string, more: Submission[], timeAtMost: number) =>
    withClass([first], ".ts", (judgeOne, run) =>
      withClass([first, ...more], ".ts", (judgeAll) => {
        const ours = () =>
          more.length === 0 ? judgeOne([]).time : (judgeAll([]).time - judgeOne([]).time) / more.length;
        return judgeRatio(
          `${work} / plain node`,
          timeInTurns({ ours, other: plainNode(run, first) }, rounds),
          { timeAtMost },
        );
      }),
    );
  const againstOther = (work: string, sent: Submission[], ending: string, timeAtMost: number) =>
    withClass(sent, ending, (judge) => {
      const times = timeInTurns({ ours: () => judge([]).time, other: () => judge([], against).time }, rounds);
      return judgeRatio(`${work} / other build`, times, { timeAtMost });
    });
  return printFindings("judging", "Solutions to the cart", [
    againstPlain("one more right function", right, 1.4),
    againstPlain("one more wrong function", wrong, 2),
    againstPlain("the command, for one right function", [], 5),
    againstOther("a right script in Java", [JAVA_SCRIPT], ".java", 0.7),
    againstOther(`${PYTHON_CLASS_SIZE} scripts in Python`, pythonClass(PYTHON_CLASS_SIZE), ".py", 1),
    judgeSeconds(
      "a function that never detects a loop",
      withClass([LOOPLESS], ".ts", (judge) => judge([]).time),
      7,
    ),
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
