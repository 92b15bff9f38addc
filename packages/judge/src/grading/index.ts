export { gradeSubmission } from "./grade-submission.ts";
export type { GradeOptions } from "./results.ts";
