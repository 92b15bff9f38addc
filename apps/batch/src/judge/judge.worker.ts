import type { Submission } from "@orecart/judge/candidates";
import { gradeSubmission, type Runtime } from "@orecart/judge/grading";
import { quickJsRuntime } from "@orecart/judge/quickjs";
import { serve } from "@orecart/pipeline/worker";
import { puzzleFrom } from "@orecart/puzzles";
import type { JudgeWork } from "./job.ts";
import { rowOf } from "./row.ts";

async function openRuntimes({
  limits,
  packages,
  native,
}: JudgeWork): Promise<{ runtime: Runtime; secondEngine?: Runtime }> {
  const quickJs = quickJsRuntime(limits, packages);
  if (!native) return { runtime: quickJs };
  const { nativeRuntime } = await import("@orecart/judge/native");
  return { runtime: nativeRuntime({ ...native, packages }), secondEngine: quickJs };
}

export default serve<JudgeWork, Submission>(async (work) => {
  const { suite, source, limits, points } = work;
  const [puzzle, runtimes] = await Promise.all([puzzleFrom(source), openRuntimes(work)]);
  const options = { puzzle, suite, ...runtimes, output: limits.output, limitEndsGroup: points !== undefined };
  return { solve: async (submission) => rowOf(submission, await gradeSubmission(submission, options), work) };
});
