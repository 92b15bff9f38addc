import type { Submission } from "@orecart/judge/candidates";
import { type GradeOptions, gradeSubmission } from "@orecart/judge/grading";
import { quickJsRuntime } from "@orecart/judge/quickjs";
import { serve } from "@orecart/pipeline/worker";
import { puzzleFrom, withOptions } from "@orecart/puzzles";
import type { JudgeWork } from "./job.ts";
import { rowOf } from "./row.ts";

type Runtimes = Pick<GradeOptions, "runtime" | "secondEngine" | "package">;

/** Opens what runs the solutions, and for a package its validators. */
async function openRuntimes({ source, limits, packages, native, points }: JudgeWork): Promise<Runtimes> {
  const quickJs = quickJsRuntime(limits, packages);
  if (!native) return { runtime: quickJs };
  const { nativeRuntime } = await import("@orecart/judge/native");
  const runtime = nativeRuntime({ ...native, packages });
  if (typeof source === "string" || !("cases" in source)) return { runtime, secondEngine: quickJs };
  const { Validators } = await import("@orecart/judge/problem");
  const forValidators = nativeRuntime({
    ...native,
    limits: { ...native.limits, ...source.limits.validation },
  });
  return {
    runtime,
    package: { problem: source, validators: new Validators(source, forValidators, points !== undefined) },
  };
}

export default serve<JudgeWork, Submission>(async (work) => {
  const { suite, source, limits, points, isExact, listsCases } = work;
  const [puzzle, runtimes] = await Promise.all([puzzleFrom(source), openRuntimes(work)]);
  const options = {
    puzzle: withOptions(puzzle, work.puzzleOptions),
    suite,
    ...runtimes,
    isExact,
    listsCases,
    output: limits.output,
    limitEndsGroup: points !== undefined,
  };
  return { solve: async (submission) => rowOf(submission, await gradeSubmission(submission, options), work) };
});
