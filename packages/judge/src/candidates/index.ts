export { looksLikeSolution } from "./contents.ts";
export { type Candidates, findCandidates, type Sought } from "./find-candidates.ts";
export { importedNames } from "./imports.ts";
export { isCodeName, isSourceName, isTestName, mayBeNeeded } from "./names.ts";
export type { Candidate, Program, SourceFile } from "./program.ts";
export {
  codeDigestOf,
  digestOf,
  identicalAmong,
  type Submission,
  sourceOf,
  submissionsOf,
} from "./submission.ts";
