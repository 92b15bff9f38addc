import { gradeProgram } from "@orecart/judge/grading";
import { serve, workerData } from "@orecart/pipeline/worker";
import type { JudgeWork } from "./job.ts";
import { rowOf, ungraded } from "./row.ts";
import type { Submission } from "./submissions.ts";

const { suite, limits } = workerData as JudgeWork;

export default serve(async (submission: Submission) => {
  if (!submission.program) return rowOf(submission, ungraded(submission.verdict, submission.reason, suite));
  return rowOf(submission, await gradeProgram(submission.program, suite, limits));
});
