/** The targets of `orecart judge`. Each function returns the exit code. */
import { DEFAULT_LIMITS } from "@orecart/judge";
import { findCandidates } from "@orecart/judge/candidates";
import { gradeSubmission } from "@orecart/judge/grading";
import { quickJsRuntime } from "@orecart/judge/quickjs";
import { puzzleSuite, type Suite } from "@orecart/judge/suite";
import { openPuzzle } from "@orecart/puzzles";
import { cartClass, PLAIN, pythonClass, SCRIPT_SLIPS, scriptClass } from "./classes.ts";
import type { Finding } from "./finding.ts";
import { judgeMemory, judgeRatio, printFindings } from "./finding.ts";
import type { JudgingOptions } from "./options.ts";
import { CLASS_SIZE, judgeSeconds, withClass } from "./time-judge.ts";

export async function judging({ submissions: count, rounds }: JudgingOptions): Promise<number> {
  const { suite } = await puzzleSuite((await openPuzzle()).puzzle);
  const submissions = cartClass(count);
  const [plain, one, two]: number[][] = [[], [], []];
  let peak = 0;
  await withClass(submissions, ".ts", async (judge) => {
    for (let round = 0; round < rounds; round++) {
      console.error(`round ${round + 1} of ${rounds}`);
      // Half of the yardstick comes before and half after, so that a drift in the machine's speed cancels.
      const before = await timePlain(suite, Math.floor(count / 2));
      for (const workers of round % 2 ? [1, 2] : [2, 1]) {
        const { time, bytes } = judge("--workers", String(workers));
        (workers === 1 ? one : two).push(time);
        peak = Math.max(peak, bytes);
      }
      plain.push(before + (await timePlain(suite, Math.ceil(count / 2))));
    }
  });
  const wrong = submissions.filter(({ isRight }) => !isRight).length;
  return printFindings("judging", `${count} submissions, ${wrong} wrong, suite ${suite.id}`, [
    judgeRatio(
      `2 workers / plain solution ${count} times`,
      { ours: two, other: plain },
      { timeAtMost: 0.75 },
    ),
    judgeRatio("2 workers / 1", { ours: two, other: one }, { speedAtLeast: 1.8 }),
    judgeMemory("either", peak, 500),
  ]);
}

/** Nanoseconds to run the plain solution over the suite `times` times, after one run to let V8 optimise the engine. */
async function timePlain(suite: Suite, times: number): Promise<number> {
  const { puzzle } = await openPuzzle();
  const found = findCandidates([{ path: "plain.ts", text: PLAIN }], puzzle);
  const options = { puzzle, suite, runtime: quickJsRuntime(DEFAULT_LIMITS), output: DEFAULT_LIMITS.output };
  let began = 0;
  for (let run = 0; run <= times; run++) {
    if (run === 1) began = performance.now();
    const { verdict, message } = await gradeSubmission(found, options);
    if (verdict !== "accepted") throw new Error(`the plain solution failed: ${message}`);
  }
  return (performance.now() - began) * 1e6;
}

const FORMS = { function: "defining ore_run", script: "as scripts" } as const;

/** Times a class of Python solutions to the cart under `--runtime native`. */
export async function nativeJudging(form: keyof typeof FORMS): Promise<number> {
  const { time } = await withClass(pythonClass(CLASS_SIZE, form), ".py", (judge) =>
    judge("--runtime", "native", "--workers", "2"),
  );
  return printFindings("native judging", `${CLASS_SIZE} Python solutions, a third wrong`, [
    judgeSeconds(`2 workers, ${FORMS[form]}`, time),
  ]);
}

export async function scriptJudging(): Promise<number> {
  const findings: Finding[] = [];
  for (const puzzle of Object.keys(SCRIPT_SLIPS)) {
    const { time, bytes } = await withClass(scriptClass(CLASS_SIZE, puzzle), ".js", (judge) =>
      judge("--puzzle", puzzle, "--workers", "2"),
    );
    findings.push(judgeSeconds(`${puzzle}, 2 workers`, time), judgeMemory(puzzle, bytes, 500));
  }
  return printFindings("judging scripts", `${CLASS_SIZE} solutions to each puzzle, a third wrong`, findings);
}
