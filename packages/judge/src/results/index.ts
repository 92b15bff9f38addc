export { gradeSubmission } from "./grade-submission.ts";
