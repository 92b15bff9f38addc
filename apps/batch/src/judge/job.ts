import { digestOf, type Submission } from "@orecart/classroom";
import { type Grade, lostGrade } from "@orecart/grading";
import { gradeEachOnce, quickJsLimits } from "@orecart/judge";
import type { GraderSettings } from "@orecart/judge/grader";
import type { JudgedPuzzle } from "@orecart/judge/open";
import { type Job, type RowBlock, type RowPayload, rowsOf, type Scheduler } from "@orecart/pipeline";
import type { Batch } from "@orecart/sources";
import { LEARNER_CLAIMS } from "../gradebook/claims.ts";
import type { JudgeRunOptions } from "../options/judge.ts";
import { columnsOf, rowOf } from "./row.ts";
import type { JudgeSetup } from "./setup.ts";

/** Raise this in each release, so that no class is graded partly by another's rules. The released fixtures check it. */
export const JUDGE_RELEASE = 1;

export function judgeJob(
  opened: JudgedPuzzle,
  setup: JudgeSetup,
  options: JudgeRunOptions,
  mayBlock = false,
): Job<Submission> {
  const { layout, maxOutput, maxSourceSize } = options;
  const { suite, points, due, runtime, packages, form, listsCases } = setup;
  const { native } = runtime;
  const limits = quickJsLimits(runtime, options);

  const settings: GraderSettings = {
    source: opened.source,
    puzzleOptions: opened.options,
    suite,
    limits,
    packages,
    givesPoints: points !== undefined,
    problem: opened.problem,
    native,
    form,
    listsCases,
  };
  // A native solution runs in its own process, so a command can judge a lone one without starting a worker.
  const isLone = mayBlock && native && typeof opened.source === "string" && setup.submissions.length === 1;
  let awaited: string | undefined;

  async function* solve(
    batches: AsyncIterable<Batch<Submission>>,
    scheduler: Scheduler<Submission>,
  ): AsyncGenerator<RowBlock> {
    const judge = async (submission: Submission) => {
      if (isLone) return (await (await import("@orecart/judge/grader")).openGrader(settings))(submission);
      const grades = [];
      for await (const { outcome } of scheduler.solve([[submission]]))
        grades.push(...rowsOf(outcome as RowPayload));
      return grades[0] as Grade;
    };
    const onWait = ({ learner }: Submission) => {
      awaited = learner;
    };
    for await (const [submission, grade] of gradeEachOnce(batches, judge, onWait))
      yield { rows: [rowOf(submission, grade, setup)], count: 1, items: 1, last: submission.name };
  }

  return {
    name: "judge",
    release: JUDGE_RELEASE,
    columns: columnsOf(setup),
    answers: ["verdict"],
    claims: LEARNER_CLAIMS,
    settings: {
      puzzle: opened.identity,
      suite: points ? `${suite.id}, grouped as ${suite.grouping}` : suite.id,
      points,
      due,
      layout,
      exact: options.exact,
      function: options.function,
      cases: listsCases,
      runtime: runtime.name,
      maxWork: limits.work,
      maxMemory: limits.memory,
      maxOutput,
      maxSeconds: limits.seconds,
      maxSourceSize,
      packages: options.packages,
      ...(native && {
        sandbox: native.confinement !== "none",
        maxMemory: native.limits.memory,
        maxSeconds: native.limits.seconds,
      }),
    },
    worker: {
      url: new URL("./judge.worker.js", import.meta.url),
      data: settings,
      runsUserCode: typeof opened.source !== "string",
      lost: (_, cause) => lostGrade(cause, suite),
    },
    solve,
    waitingFor: () => awaited,
    fingerprint: digestOf,
    fails: (row) => row.verdict === "judge-error",
  };
}
