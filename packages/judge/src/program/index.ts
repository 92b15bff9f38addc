export {
  definesSolution,
  findProgram,
  isCodeName,
  isSourceName,
  isTestName,
  type Program,
} from "./find-program.ts";
