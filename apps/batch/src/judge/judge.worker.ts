import { gradeProgram } from "@orecart/judge/grading";
import { serve } from "../pool/serve.ts";
import type { JudgeSettings, JudgeTask } from "./job.ts";
import { rowOf, ungraded } from "./row.ts";

export default serve(async ({ submission, suite }: JudgeTask, settings: JudgeSettings) => {
  if (!submission.program) return rowOf(submission, ungraded(submission.verdict, submission.reason, suite));
  const { maxWork: work, maxMemory: memory, maxOutput: output, maxSeconds: seconds } = settings;
  return rowOf(submission, await gradeProgram(submission.program, suite, { work, memory, output, seconds }));
});
