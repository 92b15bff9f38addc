import type { NamedMistake } from "@orecart/puzzles/cart/judging";
import type { SourceLine } from "./sandbox/outcome.ts";

export const VERDICTS = [
  "accepted",
  "wrong-answer",
  "time-limit",
  "memory-limit",
  "runtime-error",
  "compile-error",
  "no-submission",
  "judge-error",
] as const;
export type Verdict = (typeof VERDICTS)[number];

/** A floor that the solution fails. */
export type Failure = {
  rows: readonly string[];
  expected: number;
  /** What was returned, as shown: `3`, `"2"`, `undefined`. A limit or an error has none. */
  got?: string;
  /** Floors that must be run first, if this one passes alone. */
  after?: (readonly string[])[];
};

export type Grade = {
  verdict: Verdict;
  passed: number;
  total: number;
  /** The index in the suite of each floor that was run and failed. */
  failed: number[];
  /** The id of the suite. */
  suite: string;
  message: string;
  /** The line that `message` is about. */
  at?: SourceLine;
  mistake?: NamedMistake;
  failure?: Failure;
  /** What the solution printed on the failed floor, or while loading. */
  output?: string;
};
