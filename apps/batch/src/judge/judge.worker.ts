import type { Submission } from "@orecart/judge/candidates";
import { gradeSubmission, type Runtime } from "@orecart/judge/grading";
import { quickJsRuntime } from "@orecart/judge/quickjs";
import { serve, workerData } from "@orecart/pipeline/worker";
import { puzzleFrom } from "@orecart/puzzles";
import type { JudgeWork } from "./job.ts";
import { rowOf } from "./row.ts";

const work = workerData as JudgeWork;
const { suite, source, limits, points, packages, native } = work;

async function openRuntime(): Promise<Runtime> {
  if (native) return (await import("@orecart/judge/native")).nativeRuntime({ ...native, packages });
  return quickJsRuntime(limits, packages);
}

const [puzzle, runtime] = await Promise.all([puzzleFrom(source), openRuntime()]);
const options = { puzzle, suite, runtime, output: limits.output, limitEndsGroup: points !== undefined };

export default serve(async (submission: Submission) =>
  rowOf(submission, await gradeSubmission(submission, options), work),
);
