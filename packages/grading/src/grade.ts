import type { NamedMistake } from "@orecart/core/puzzle";
import type { SourceLine } from "@orecart/sandbox";
import type { Cause } from "./causes.ts";
import type { Suite } from "./suite/suite.ts";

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

/** An input that the solution fails. */
export type Failure = {
  rows: readonly string[];
  /** A space parts two answers, here and in `got`. */
  expected: number | string;
  /** What was returned, as shown: `3`, `"2"`, `undefined`. A limit or an error has none. */
  got?: string;
  /** Inputs that must be run first, if this one passes alone. */
  after?: (readonly string[])[];
};

export type CaseResult = {
  id: string;
  group: string;
  verdict: Verdict;
  ms: number;
  /** Only a sample has these three. `got` is null after a limit or an error. */
  expected?: number | string;
  got?: number | string | null;
  output?: string;
};

export type Grade = {
  verdict: Verdict;
  passed: number;
  total: number;
  /** The index in the suite of each case that was run and failed. */
  failed: number[];
  /**
   * A string for each of the puzzle's answers, with a character for each case: 1 right, 0 wrong, - not run.
   * A solution that never ran has none.
   */
  marks?: string[];
  /** How the solution takes its input and gives each answer. `text` follows the file's name. */
  learned?: { file: number; text: string }[];
  /** Which of the submission's candidates this is the grade of, and which of its files were run. */
  judged?: { candidate: number; entries: number[] };
  /** The id of the suite. */
  suite: string;
  message: string;
  /** The line that `message` is about. */
  at?: SourceLine;
  cause?: Cause;
  mistake?: NamedMistake;
  failure?: Failure;
  /** What the solution printed on the failed case, or while loading. */
  output?: string;
  /** Whether the message, the failure and the output could tell a learner something of a secret case. */
  isSecret?: boolean;
  /** The same for all wrong solutions that give the same answers. */
  behaviour?: string;
  /** Each case that was run, if that was asked for. */
  cases?: CaseResult[];
};

/** The part of a grade that says what went wrong. */
export type Diagnosis = Pick<
  Grade,
  "verdict" | "message" | "at" | "cause" | "mistake" | "failure" | "output"
>;

/** The grade of a submission that was run on no case. */
export function ungraded(verdict: Verdict, message: string, { id, cases }: Suite): Grade {
  return { verdict, passed: 0, total: cases.length, suite: id, message, failed: [] };
}

/** The grade of a submission that ended the worker which judged it, each time that was tried. */
export function lostGrade(cause: string, suite: Suite): Grade {
  return ungraded("judge-error", `its worker died twice: ${cause}`, suite);
}

/** Text that is exactly how a number is written becomes that number. As text, -1 would be escaped like a formula. */
export function asNumberIfPlain<Value>(value: Value): Value | number {
  return String(Number(value)) === value && Number.isFinite(Number(value)) ? Number(value) : value;
}
