import { serve, workerData } from "@orecart/pipeline/worker";
import { puzzleFrom } from "@orecart/puzzles";
import { received } from "@orecart/sources";
import type { ScoreWork } from "./job.ts";
import { entryScorer } from "./score-entry.ts";
import { fails, totalsOf } from "./totals.ts";

const { source, settings } = workerData as ScoreWork;

// The pool waits for a promise. What is loaded later imports this module, so it must have no `await` of its own.
export default puzzleFrom(source).then((puzzle) =>
  serve(entryScorer(puzzle, settings), { open: received, totalsOf: (rows) => totalsOf(puzzle, rows), fails }),
);
