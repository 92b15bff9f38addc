export { looksLikeSolution } from "./contents.ts";
export { findProgram, nativeSolution, programKey, type Sought } from "./find-program.ts";
export { isCodeName, isDraftName, isSourceName, isTestName, mayBeNeeded } from "./names.ts";
export type { Program, SourceFile } from "./program.ts";
export { shardFingerprint } from "./shard-fingerprint.ts";
