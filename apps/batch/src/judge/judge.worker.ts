import { gradeProgram } from "@orecart/judge/grading";
import { serve, workerData } from "@orecart/pipeline/worker";
import { puzzleFrom } from "@orecart/puzzles";
import type { JudgeWork } from "./job.ts";
import { rowOf, ungraded } from "./row.ts";
import { openRuntime } from "./runtime.ts";
import type { Submission } from "./submissions.ts";

const work = workerData as JudgeWork;
const { suite, source, limits, points } = work;

export default Promise.all([puzzleFrom(source), openRuntime(work)]).then(([puzzle, runtime]) => {
  const options = { puzzle, suite, runtime, output: limits.output, limitEndsGroup: points !== undefined };
  return serve(async (submission: Submission) => {
    const grade = submission.program
      ? await gradeProgram(submission.program, options)
      : ungraded(submission.verdict, submission.reason, suite);
    return rowOf(submission, grade, work);
  });
});
