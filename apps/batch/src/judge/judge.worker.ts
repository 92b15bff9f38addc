import type { Submission } from "@orecart/judge/candidates";
import { gradeSubmission, type Runtime } from "@orecart/judge/grading";
import { quickJsRuntime } from "@orecart/judge/quickjs";
import { serve } from "@orecart/pipeline/worker";
import { puzzleFrom } from "@orecart/puzzles";
import type { JudgeWork } from "./job.ts";
import { rowOf } from "./row.ts";

async function openRuntime({ limits, packages, native }: JudgeWork): Promise<Runtime> {
  if (native) return (await import("@orecart/judge/native")).nativeRuntime({ ...native, packages });
  return quickJsRuntime(limits, packages);
}

export default serve<JudgeWork, Submission>(async (work) => {
  const { suite, source, limits, points } = work;
  const [puzzle, runtime] = await Promise.all([puzzleFrom(source), openRuntime(work)]);
  const options = { puzzle, suite, runtime, output: limits.output, limitEndsGroup: points !== undefined };
  return { solve: async (submission) => rowOf(submission, await gradeSubmission(submission, options), work) };
});
