import { type Limits, lostGrade } from "@orecart/judge";
import { digestOf, type Submission } from "@orecart/judge/candidates";
import type { NativeOptions } from "@orecart/judge/native";
import type { Job } from "@orecart/pipeline";
import type { OpenedPuzzle, PuzzleOptions, PuzzleSource } from "@orecart/puzzles";
import { LEARNER_CLAIMS } from "../gradebook/claims.ts";
import type { JudgeRunOptions } from "../options.ts";
import { gradeEachOnce } from "./grade-once.ts";
import { columnsOf, type GradedRow, rowOf, type Scoring, withPoints } from "./row.ts";
import { quickJsLimits } from "./runtime.ts";
import type { JudgeSetup } from "./setup.ts";

/** What each worker is given once. */
export type JudgeWork = Scoring & {
  source: PuzzleSource;
  puzzleOptions?: PuzzleOptions;
  limits: Limits;
  isExact?: boolean;
  packages?: string;
  native?: NativeOptions;
};

export function judgeJob(opened: OpenedPuzzle, setup: JudgeSetup, options: JudgeRunOptions): Job<Submission> {
  const { layout, maxOutput, maxSourceSize } = options;
  const { suite, points, due, runtime, packages, isExact, listsCases, hasRecords } = setup;
  const { native } = runtime;
  const limits = quickJsLimits(runtime, options);
  return {
    name: "judge",
    columns: columnsOf(setup),
    answers: ["verdict"],
    claims: LEARNER_CLAIMS,
    settings: {
      // Stored runs of the cart name no puzzle.
      puzzle: opened.identity === "cart" ? undefined : opened.identity,
      suite: points ? `${suite.id}, grouped as ${suite.grouping}` : suite.id,
      points,
      due,
      layout,
      exact: options.exact,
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
      data: {
        source: opened.source,
        puzzleOptions: opened.options,
        suite,
        limits,
        packages,
        points,
        native,
        isExact,
        listsCases,
        hasRecords,
      } satisfies JudgeWork,
      runsUserCode: typeof opened.source !== "string" && !opened.problem,
      lost: (submission, cause) => rowOf(submission, lostGrade(cause, suite), setup),
    },
    solve: (batches, scheduler) => gradeEachOnce(batches, scheduler, setup),
    fingerprint: digestOf,
    restore: (row) => withPoints(row as GradedRow, setup),
    fails: (row) => row.verdict === "judge-error",
  };
}
