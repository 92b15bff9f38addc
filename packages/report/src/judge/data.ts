import type { Rows } from "@orecart/core/puzzle";
import type { Cell } from "../page/data.ts";
import type { Illustrator } from "../page/gallery.ts";

export type GroupPoints = { name: string; points: number; most: number };

export type SubmissionGrade = {
  submission: string;
  learner: string;
  id?: string;
  /** What a link calls it. Unlike the name that the page shows, this does not depend on the other submissions. */
  key?: string;
  /** The id of the group that gives the same wrong answers. */
  behaviour?: string;
  verdict: string;
  passed: number;
  total: number;
  mistake?: string;
  advice?: string;
  message: string;
  /** The input that the solution failed. Its `rows` are left out if the page has no room for them. */
  failure?: { rows?: Rows; expected: number | string; got?: string };
  /** What the solution printed. */
  output?: string;
  /** The groups in which the solution has less than full points. */
  lost?: GroupPoints[];
  /** The cells of the columns that appear only with certain flags, by the column's name. */
  extras: Record<string, Cell | undefined>;
};

/**
 * The points of the whole class. For each group, `points` is the sum over all submissions, and `full` is the
 * number of submissions that earned all of its points.
 */
export type ClassPoints = { graded: number; groups: (GroupPoints & { full: number })[] };

export type JudgeReport = {
  puzzle: Illustrator;
  title: string;
  description: string;
  /**
   * The number of submissions with each verdict. Like `mistakes`, `cases` and `points`, it covers the whole
   * class, even if `grades` is only a sample.
   */
  verdicts: Record<string, number>;
  mistakes: { name: string; count: number }[];
  /** The suite's cases, with how many submissions failed each. */
  cases: { name: string; rows: Rows; count: number }[];
  points?: ClassPoints;
  /** Those who were given no points, by cause. A large group has fewer `names` than its `count`. */
  unjudged?: { reason: string; count: number; names: string[] }[];
  /** The largest groups of wrong solutions that give the same answers, each with one member as its example. */
  behaviours?: { id: string; count: number; mistake?: string; submission: string; message: string }[];
  grades: SubmissionGrade[];
  /** If `grades` is only a sample, a sentence that says how it was chosen. */
  sampling?: string;
};
