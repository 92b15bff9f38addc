import type { Grade, Suite, Verdict } from "@orecart/judge";
import { groupColumns, type Points, pointsOf } from "@orecart/judge/points";
import type { Submission } from "./submissions.ts";

const COLUMNS = [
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
  points?: number;
  late?: "yes" | "no";
  /** Detail: the name of the learner's feedback page, and the grade of the program, which twins share. */
  page: string;
  /** The learner's names for the files that the grade counts. A resume file of version 1 has none. */
  paths?: string[];
  grade: Grade;
  earned?: Points;
};

/** What a row may hold besides `COLUMNS`, and so no group may be called. */
const OTHER_KEYS = ["points", "late", "claimed", "match", "page", "paths", "grade", "earned"];

/** With `points`, a row has them and a column for each group. */
export type Scoring = { suite: Suite; points?: number };

export function columnsOf({ suite, points }: Scoring, due?: string): string[] {
  return [...COLUMNS, ...(points ? ["points", ...groupColumnsOf(suite)] : []), ...(due ? ["late"] : [])];
}

const groupColumnsOf = (suite: Suite) => groupColumns(suite, [...COLUMNS, ...OTHER_KEYS]);

export function rowOf(submission: Submission, given: Grade, scoring: Scoring): GradedRow {
  const { name, learner, id, page, paths, notes, unread, late } = submission;
  // What failed may be a starter file, beside the real solution or a part of it that could not be opened.
  const isDoubtful = unread && given.verdict !== "accepted" && given.verdict !== "judge-error";
  const doubt = `${paths[0]} fails, but the solution may be in a file that could not be opened`;
  const grade = isDoubtful ? ungraded("judge-error", doubt, scoring.suite) : given;
  const { verdict, passed, total, suite, mistake, failure, at } = grade;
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
    late,
    ...(verdict !== "judge-error" && pointCells(grade, scoring)),
  };
}

function pointCells({ marks }: Grade, { suite, points }: Scoring) {
  if (!points) return {};
  const earned = pointsOf(suite, marks, points);
  const cells = groupColumnsOf(suite).map((column, index) => [column, earned.groups[index].points]);
  return { ...Object.fromEntries(cells), points: earned.points, earned };
}

/** The grade of a submission that was never run. */
export function ungraded(verdict: Verdict, message: string, { id, cases }: Suite): Grade {
  return { verdict, passed: 0, total: cases.length, suite: id, message, failed: [] };
}
