export type { Runtime } from "../runtime/runtime.ts";
export { type GradeOptions, gradeProgram } from "./grade-program.ts";
