/** What a worker does: it opens a run's puzzle and its runtime once, and then grades one submission at a time. */
import type { Submission } from "@orecart/classroom";
import type { Grade, Suite } from "@orecart/grading";
import { type PuzzleOptions, type PuzzleSource, puzzleFrom, withOptions } from "@orecart/puzzles";
import type { Limits, Runtime } from "@orecart/sandbox";
import type { NativeOptions } from "@orecart/sandbox/native";
import { type Problem, puzzleOf } from "./problem/problem.ts";
import { gradeSubmission } from "./results/grade-submission.ts";
import { exactForm, functionForm, type StatedForm } from "./results/stated-form.ts";

/** Plain data, which any thread can be given. */
export type GraderSettings = {
  source: PuzzleSource;
  puzzleOptions?: PuzzleOptions;
  problem?: Problem;
  suite: Suite;
  limits: Limits;
  /** Without this, solutions run in QuickJS. */
  native?: NativeOptions;
  packages?: string;
  givesPoints: boolean;
  /** The form that the teacher has stated for a puzzle that is no package. */
  form?: "exact" | "function";
  listsCases?: boolean;
};

const FORMS = { exact: exactForm, function: functionForm };

export async function openGrader(
  settings: GraderSettings,
): Promise<(submission: Submission) => Promise<Grade>> {
  const { source, puzzleOptions, problem, suite, limits, givesPoints, listsCases } = settings;
  const { output } = limits;
  const puzzle = problem ? puzzleOf(problem) : withOptions(await puzzleFrom(source), puzzleOptions);
  const runtime = await openRuntime(settings);
  const stated = settings.form && FORMS[settings.form]({ puzzle, suite, output });
  const form = problem ? await openPackage(problem, settings) : stated;
  const options = { puzzle, suite, runtime, form, listsCases, output, limitEndsGroup: givesPoints };
  return (submission) => gradeSubmission(submission, options);
}

async function openRuntime({ native, limits, packages, form }: GraderSettings): Promise<Runtime> {
  if (native) {
    const { nativeRuntime } = await import("@orecart/sandbox/native");
    return nativeRuntime({
      ...native,
      limits: { ...native.limits, isOnlineJudge: form === "exact" },
      packages,
    });
  }
  return (await import("@orecart/sandbox/quickjs")).quickJsRuntime(limits, packages);
}

/** A package's validators have limits of their own. */
async function openPackage(problem: Problem, settings: GraderSettings): Promise<StatedForm> {
  const { Validators } = await import("./problem/validators.ts");
  const { packageForm } = await import("./problem/problem-solution.ts");
  const native = settings.native as NativeOptions;
  const limits = {
    ...native.limits,
    ...problem.limits.validation,
    contest: native.limits.contest && { ...native.limits.contest, isPlain: false, isReadOnly: false },
  };
  const runtime = await openRuntime({ ...settings, native: { ...native, limits }, packages: undefined });
  const validators = new Validators(problem, runtime, settings.givesPoints);
  return packageForm({ problem, validators, output: settings.limits.output });
}
