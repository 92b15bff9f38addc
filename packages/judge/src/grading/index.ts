export { gradeProgram } from "./grade-program.ts";
