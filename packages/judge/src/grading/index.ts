export type { Runtime } from "../runtime/runtime.ts";
export { gradeSubmission } from "./grade-submission.ts";
