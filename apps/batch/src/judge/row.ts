import type { Grade, Suite, Verdict } from "@orecart/judge";
import type { Submission } from "./submissions.ts";

export const COLUMNS = [
  "submission",
  "learner",
  "learner_id",
  "verdict",
  "passed",
  "total",
  "mistake",
  "counterexample",
  "expected",
  "got",
  "suite",
  "message",
];

export type GradedRow = {
  submission: string;
  learner: string;
  learner_id?: string;
  verdict: Verdict;
  passed: number;
  total: number;
  mistake?: string;
  counterexample?: readonly string[];
  expected?: number | string;
  got?: number | string;
  suite: string;
  message?: string;
  /** Detail: the name of the learner's feedback page, and the grade of the program, which twins share. */
  page: string;
  /** The learner's names for the files that the grade counts. A resume file of version 1 has none. */
  paths?: string[];
  grade: Grade;
};

export function rowOf(submission: Submission, grade: Grade): GradedRow {
  const { name, learner, id, page, paths, notes, unread } = submission;
  const { passed, total, suite, mistake, failure, at } = grade;
  // What could not be loaded may have needed a file that we could not read.
  const verdict = unread && grade.verdict === "compile-error" ? "judge-error" : grade.verdict;
  const place = at ? `${paths[at.file]}:${at.line}: ` : "";
  const message = [place + grade.message, ...notes]
    .filter(Boolean)
    .join("; ")
    .replace(/\s*\n\s*/g, " ");
  const got = failure?.got;
  return {
    submission: name,
    learner,
    learner_id: id || undefined,
    verdict,
    passed,
    total,
    mistake: mistake?.name,
    counterexample: failure?.rows,
    expected: failure?.expected,
    // As text, -1 would be escaped like a formula.
    got: String(Number(got)) === got && Number.isFinite(Number(got)) ? Number(got) : got,
    suite,
    message: message || undefined,
    page,
    paths: grade.learned ? paths : paths.slice(0, 1),
    grade,
  };
}

/** The grade of a submission that was never run. */
export function ungraded(verdict: Verdict, message: string, { id, cases }: Suite): Grade {
  return { verdict, passed: 0, total: cases.length, suite: id, message, failed: [] };
}
