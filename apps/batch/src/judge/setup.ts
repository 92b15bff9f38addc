import type { Grading, Puzzle } from "@orecart/core/puzzle";
import type { Suite } from "@orecart/judge";
import type { Submission } from "@orecart/judge/candidates";
import type { FoundLearners } from "@orecart/judge/learners";
import type { RuntimeChoice } from "./runtime.ts";

/** All that is known of a run before anyone is judged. */
export type JudgeSetup = Readonly<{
  puzzle: Puzzle;
  grading?: Grading;
  suite: Suite;
  warnings: string[];
  runtime: RuntimeChoice;
  /** The real path of a node_modules folder. */
  packages?: string;
  points?: number;
  due?: string;
  /** Unset if the work is one person's. */
  found?: FoundLearners;
  submissions: Submission[];
  /** The groups of learners who sent the same source. */
  identical: Submission[][];
}>;
