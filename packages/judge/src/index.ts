export { findCandidates, type Sought } from "./candidates/find-candidates.ts";
export { sourceOf, wordsFor } from "./candidates/source-of.ts";
export { chooseRuntime, quickJsLimits, type RuntimeChoice } from "./choose-runtime.ts";
export { gradeEachOnce } from "./grade-once.ts";
export { puzzleSuite } from "./suites/puzzle-suite.ts";
export { openSuite, ownSuite } from "./suites/read-suite.ts";
