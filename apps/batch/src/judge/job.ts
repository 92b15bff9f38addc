import { DEFAULT_LIMITS, type Grade, type Limits, lostGrade, type Suite } from "@orecart/judge";
import { digestOf, type Submission } from "@orecart/judge/candidates";
import type { NativeOptions } from "@orecart/judge/native";
import { CONTAINER, type Job, type RowBlock, rowsOf, type Scheduler } from "@orecart/pipeline";
import type { OpenedPuzzle, PuzzleSource } from "@orecart/puzzles";
import type { Batch } from "@orecart/sources";
import { LEARNER_CLAIMS } from "../gradebook/claims.ts";
import type { JudgeRunOptions } from "../options.ts";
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

export function judgeJob(opened: OpenedPuzzle, setup: JudgeSetup, options: JudgeRunOptions): Job<Submission> {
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
    worker: {
      url: new URL("./judge.worker.js", import.meta.url),
      data: { source: opened.source, suite, limits, packages, points, native } satisfies JudgeWork,
      runsUserCode: typeof opened.source !== "string",
      lost: (submission, cause) => rowOf(submission, lostGrade(cause, suite), setup),
    },
    solve: (batches, scheduler) => gradeEachOnce(batches, scheduler, setup),
    fingerprint: digestOf,
    restore: (row) => withPoints(row as GradedRow, setup),
    fails: (row) => row.verdict === "judge-error",
  };
}

/** Learners who sent the same source share one grade, so only the first of them goes to a worker. */
async function* gradeEachOnce(
  batches: AsyncIterable<Batch<Submission>>,
  scheduler: Scheduler<Submission>,
  setup: JudgeSetup,
): AsyncGenerator<RowBlock> {
  const submissions: { submission: Submission; digest: string }[] = [];
  const firsts = new Map<string, Submission>();
  for await (const batch of batches) {
    for (const submission of batch) {
      const digest = digestOf(submission);
      submissions.push({ submission, digest });
      if (!firsts.has(digest)) firsts.set(digest, submission);
    }
  }

  const digests = [...firsts.keys()];
  const grades = new Map<string, Grade>();
  let given = 0;
  // Each is a batch of its own, so that a slow solution holds up no other.
  for await (const { outcome } of scheduler.solve([...firsts.values()].map((first) => [first]))) {
    if (outcome === CONTAINER) throw new Error("a worker gave no grade");
    grades.set(digests[grades.size], (rowsOf(outcome)[0] as GradedRow).grade);
    for (; given < submissions.length && grades.has(submissions[given].digest); given++) {
      const { submission, digest } = submissions[given];
      const row = rowOf(submission, grades.get(digest) as Grade, setup);
      yield { rows: [row], count: 1, items: 1, last: submission.name };
    }
  }
}
