import type { Submission } from "@orecart/judge/candidates";
import { gradeSubmission, type Runtime } from "@orecart/judge/grading";
import { quickJsRuntime } from "@orecart/judge/quickjs";
import { serve, workerData } from "@orecart/pipeline/worker";
import { puzzleFrom } from "@orecart/puzzles";
import type { JudgeWork } from "./job.ts";
import { rowOf } from "./row.ts";

const work = workerData as JudgeWork;
const { suite, source, limits, points, packages, native } = work;

async function openRuntimes(): Promise<{ runtime: Runtime; secondEngine?: Runtime }> {
  const quickJs = quickJsRuntime(limits, packages);
  if (!native) return { runtime: quickJs };
  const { nativeRuntime } = await import("@orecart/judge/native");
  return { runtime: nativeRuntime({ ...native, packages }), secondEngine: quickJs };
}

const [puzzle, runtimes] = await Promise.all([puzzleFrom(source), openRuntimes()]);
const options = { puzzle, suite, ...runtimes, output: limits.output, limitEndsGroup: points !== undefined };

export default serve(async (submission: Submission) =>
  rowOf(submission, await gradeSubmission(submission, options), work),
);
