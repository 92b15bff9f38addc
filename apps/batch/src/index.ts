export { RunError, type RunErrorCode } from "@orecart/messages/run-error";
export { type Grade, type JudgeOptions, judge } from "./api/judge.ts";
export type { Input, ScoreOptions } from "./api/options.ts";
export { type ScoreRow, score } from "./api/score.ts";
