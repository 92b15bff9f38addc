export type { Runtime } from "../runtimes/runtime.ts";
export { gradeSubmission } from "./grade-submission.ts";
