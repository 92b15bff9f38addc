export { findDifference, parseValidatorFlags } from "./default-validator.ts";
export { type Example, examplesOf } from "./examples.ts";
export type { Problem } from "./problem.ts";
export { ENTRY_POINT } from "./submission-rules.ts";
export { examplesToTime, SECONDS_FOR_TIMING, timeLimitFrom } from "./time-limit.ts";
