import { DEFAULT_LIMITS, type Limits, lostGrade, type Suite } from "@orecart/judge";
import { digestOf, type Submission } from "@orecart/judge/candidates";
import type { NativeOptions } from "@orecart/judge/native";
import type { Job } from "@orecart/pipeline";
import type { OpenedPuzzle, PuzzleSource } from "@orecart/puzzles";
import { LEARNER_CLAIMS } from "../gradebook/claims.ts";
import type { JudgeSettled } from "../options/judge.ts";
import { columnsOf, type GradedRow, rowOf, withPoints } from "./row.ts";
import type { JudgeSetup } from "./setup.ts";

/** What each worker is given once. */
export type JudgeWork = {
  source: PuzzleSource;
  suite: Suite;
  limits: Limits;
  points?: number;
  packages?: string;
  native?: NativeOptions;
};

export function judgeJob(opened: OpenedPuzzle, setup: JudgeSetup, options: JudgeSettled): Job<Submission> {
  const { layout, maxWork, maxOutput, maxSourceSize } = options;
  const { maxMemory = DEFAULT_LIMITS.memory, maxSeconds = DEFAULT_LIMITS.seconds } = options;
  const { suite, points, due, native, packages } = setup;
  const limits = { work: maxWork, memory: maxMemory, output: maxOutput, seconds: maxSeconds };
  return {
    name: "judge",
    columns: columnsOf(setup, due),
    answers: ["verdict"],
    claims: LEARNER_CLAIMS,
    settings: {
      // Stored runs of the cart name no puzzle.
      puzzle: opened.identity === "cart" ? undefined : opened.identity,
      suite: points ? `${suite.id}, grouped as ${suite.grouping}` : suite.id,
      points,
      due,
      layout,
      maxWork,
      maxMemory,
      maxOutput,
      maxSeconds,
      maxSourceSize,
      packages: options.packages,
      ...(native && {
        runtime: "native",
        sandbox: native.confinement !== "none",
        maxMemory: native.limits.memory,
        maxSeconds: native.limits.seconds,
      }),
    },
    workerData: { source: opened.source, suite, limits, packages, points, native } satisfies JudgeWork,
    worker: new URL("./judge.worker.js", import.meta.url),
    weigh: ({ candidates }) =>
      candidates.flatMap(({ files }) => files).reduce((sum, { text }) => sum + text.length, 0),
    fingerprint: digestOf,
    lost: (submission, cause) => rowOf(submission, lostGrade(cause, suite), setup),
    restore: (row) => withPoints(row as GradedRow, setup),
    fails: (row) => row.verdict === "judge-error",
    twins: { key: digestOf, adopt: (submission, row) => rowOf(submission, (row as GradedRow).grade, setup) },
  };
}
