export {
  definesSolution,
  findProgram,
  isCodeName,
  isDraftName,
  isSourceName,
  isTestName,
  type Program,
} from "./find-program.ts";
