import type { Rows } from "@orecart/core/puzzle";
import type { Cell } from "../page/data.ts";
import type { Illustrator } from "../page/gallery.ts";

export type GroupPoints = { name: string; points: number; most: number };

export type Graded = {
  submission: string;
  learner: string;
  id?: string;
  verdict: string;
  passed: number;
  total: number;
  mistake?: string;
  advice?: string;
  message: string;
  /** It has no `rows` once the page has no room for more. */
  failure?: { rows?: Rows; expected: number | string; got?: string };
  /** What the solution printed. */
  output?: string;
  /** The groups in which it has less than full points. */
  lost?: GroupPoints[];
  /** The cells that only some flags give, by column. */
  extras: Record<string, Cell | undefined>;
};

/** What the class earned in all. A group's `points` are the sum of everyone's, and `full` how many lost none. */
export type ClassPoints = { graded: number; groups: (GroupPoints & { full: number })[] };

export type JudgeReport = {
  puzzle: Illustrator;
  title: string;
  description: string;
  /** These four are exact, whatever `grades` leaves out. */
  verdicts: Record<string, number>;
  mistakes: { name: string; count: number }[];
  /** The suite's cases, with how many submissions failed each. */
  cases: { name: string; rows: Rows; count: number }[];
  points?: ClassPoints;
  grades: Graded[];
  /** How `grades` were chosen, if they are not all. */
  sampling?: string;
};
