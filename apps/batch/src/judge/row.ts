import type { Submission } from "@orecart/classroom";
import {
  asNumberIfPlain,
  type CaseResult,
  type Grade,
  groupColumns,
  type Points,
  pointsOf,
  reasonToLook,
  type Verdict,
} from "@orecart/grading";
import { sourceOf } from "@orecart/judge";
import { listed } from "@orecart/messages";
import type { JudgeSetup } from "./setup.ts";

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
  time?: string;
  behaviour?: string;
  cases?: CaseResult[];
  /** Detail: the name of the learner's feedback page, and the grade of the program, which twins share. */
  page: string;
  /** The learner's names for the files that the grade counts. */
  paths?: string[];
  grade: Grade;
  earned?: Points;
};

/** What a row may hold besides `COLUMNS`, and so no group may be called. */
const OTHER_KEYS = ["points", "late", "claimed", "match", "page", "paths", "grade", "earned", "earlier"];

/** With `points`, a row has them and a column for each group. */
export type Scoring = Pick<JudgeSetup, "suite" | "points" | "hasRecords" | "listsCases">;

export function columnsOf(setup: JudgeSetup): string[] {
  const { points, due, hasRecords, listsCases } = setup;
  return [
    ...COLUMNS,
    ...(points ? ["points", ...groupColumnsOf(setup)] : []),
    ...(due ? ["late"] : []),
    ...(hasRecords ? ["time", "behaviour"] : []),
    ...(listsCases ? ["cases"] : []),
  ];
}

/** A group may be called `cases` or `time`, and gives way only in a run that has such a column too. */
function groupColumnsOf({ suite, hasRecords, listsCases }: Scoring): string[] {
  const taken = [...(hasRecords ? ["time", "behaviour"] : []), ...(listsCases ? ["cases"] : [])];
  return groupColumns(suite, [...COLUMNS, ...OTHER_KEYS, ...taken]);
}

export function rowOf(submission: Submission, grade: Grade, scoring: Scoring): GradedRow {
  const { learner, id, page, notes, late, obstacles } = submission;
  const { verdict, passed, total, suite, mistake, failure, judged, learned } = grade;
  const { holder, names, choice, place } = sourceOf(submission, grade);
  const unjudged = verdict === "accepted" ? listed(obstacles.map((obstacle) => obstacle.message)) : "";
  const message = [place ? `${place}: ${grade.message}` : grade.message, choice, unjudged, ...notes]
    .filter(Boolean)
    .join("; ")
    .replace(/\s*\n\s*/g, " ");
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
    got: asNumberIfPlain(failure?.got),
    suite,
    message: message || undefined,
    page,
    paths: learned ? names : judged?.entries.map((entry) => names[entry]),
    grade,
    late,
    time: submission.time,
    behaviour: grade.behaviour,
    cases: grade.cases ?? (scoring.listsCases ? [] : undefined),
  };
  return withPoints(row, scoring);
}

/** The row with the points that its marks earn. */
function withPoints(row: GradedRow, scoring: Scoring): GradedRow {
  const { suite, points } = scoring;
  if (!points || reasonToLook(row.grade)) return row;
  const earned = pointsOf(suite, row.grade.marks, points);
  const cells = groupColumnsOf(scoring).map((column, index) => [column, earned.groups[index].points]);
  return { ...row, ...Object.fromEntries(cells), points: earned.points, earned };
}
