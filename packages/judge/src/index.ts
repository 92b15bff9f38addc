// Plain data only. The sandbox is in ./grading, which a program's main thread need not load.
export {
  asNumberIfPlain,
  type CaseResult,
  type Failure,
  type Grade,
  lostGrade,
  VERDICTS,
  type Verdict,
} from "./grade.ts";
export { DEFAULT_LIMITS, type Limits } from "./runtimes/limits.ts";
export type { Suite } from "./suite/suite.ts";
