import type { Grade, Suite, Verdict } from "@orecart/judge";
import { type Submission, sourceOf } from "@orecart/judge/candidates";
import { groupColumns, type Points, pointsOf } from "@orecart/judge/points";
import { listed } from "@orecart/messages";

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
const OTHER_KEYS = ["points", "late", "claimed", "match", "page", "paths", "grade", "earned", "earlier"];

/** With `points`, a row has them and a column for each group. */
export type Scoring = { suite: Suite; points?: number };

export function columnsOf({ suite, points }: Scoring, due?: string): string[] {
  return [...COLUMNS, ...(points ? ["points", ...groupColumnsOf(suite)] : []), ...(due ? ["late"] : [])];
}

const groupColumnsOf = (suite: Suite) => groupColumns(suite, [...COLUMNS, ...OTHER_KEYS]);

export function rowOf(submission: Submission, grade: Grade, scoring: Scoring): GradedRow {
  const { learner, id, page, notes, late, obstacles } = submission;
  const { verdict, passed, total, suite, mistake, failure, judged, learned } = grade;
  const { holder, names, choice, place } = sourceOf(submission, grade);
  const unjudged = verdict === "accepted" ? listed(obstacles.map((obstacle) => obstacle.message)) : "";
  const message = [place ? `${place}: ${grade.message}` : grade.message, choice, unjudged, ...notes]
    .filter(Boolean)
    .join("; ")
    .replace(/\s*\n\s*/g, " ");
  const got = failure?.got;
  const row = {
    submission: holder,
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
    paths: learned ? names : judged?.entries.map((entry) => names[entry]),
    grade,
    late,
  };
  return withPoints(row, scoring);
}

/** The row with the points that its marks earn. */
export function withPoints(row: GradedRow, { suite, points }: Scoring): GradedRow {
  if (!points || row.verdict === "judge-error") return row;
  const earned = pointsOf(suite, row.grade.marks, points);
  const cells = groupColumnsOf(suite).map((column, index) => [column, earned.groups[index].points]);
  return { ...row, ...Object.fromEntries(cells), points: earned.points, earned };
}
