import type { Submission } from "@orecart/classroom";
import type { FoundLearners } from "@orecart/classroom/learners";
import type { Grading, Puzzle } from "@orecart/core/puzzle";
import type { Suite } from "@orecart/grading";
import type { RuntimeChoice } from "@orecart/judge";
import type { GraderSettings } from "@orecart/judge/grader";
import type { Problem } from "@orecart/judge/problem";
import type { PuzzleOptions } from "@orecart/puzzles";

/** All that is known of a run before anyone is judged. */
export type JudgeSetup = Readonly<{
  puzzle: Puzzle;
  /** The flags that are built into `puzzle`, which its drawing needs too. */
  puzzleOptions?: PuzzleOptions;
  /** Set if the puzzle is a problem package. */
  problem?: Problem;
  grading?: Grading;
  suite: Suite;
  /** How many of the suite's files were no cases. */
  passedOver?: number;
  warnings: string[];
  runtime: RuntimeChoice;
  /** The real path of a node_modules folder. */
  packages?: string;
  points?: number;
  due?: string;
  /** The form that the teacher has stated, if the puzzle is no package. */
  form?: GraderSettings["form"];
  /** The puzzle's function, if a solution may define it. */
  entry?: string;
  listsCases?: boolean;
  /** Whether the submissions are a site's records. They are streamed, so the next three say nothing of them. */
  hasRecords: boolean;
  /** Which keys of those records are taken for what. */
  roles?: ReadonlySet<string>;
  /** Unset if the work is one person's. */
  found?: FoundLearners;
  submissions: Submission[];
  /** The groups of learners who sent the same source. */
  identical: Submission[][];
}>;
