import type { Answer, Rows } from "./answer.ts";

export type Case = { id: string; rows: Rows; group?: string; sample?: boolean };

/** A wrong solver, and what to tell a learner whose answers are the same. */
export type Mistake = { id: string; name: string; advice: string; solve(rows: Rows): Answer };

/** The part of a definition that the judge reads. */
export type Judging = {
  /** A solution's function. With one answer, it returns that answer. */
  entry?: string;
  /** Without them, the judge's suite is made with `generate`. */
  cases?: readonly Case[];
  mistakes?: readonly Mistake[];
};
