import { serve, workerData } from "@orecart/pipeline/worker";
import { puzzleFrom } from "@orecart/puzzles";
import { received } from "@orecart/sources";
import type { ScoreWork } from "./job.ts";
import { entryScorer } from "./score-entry.ts";
import { fails, totalsOf } from "./totals.ts";

const { source, settings } = workerData as ScoreWork;

const puzzle = await puzzleFrom(source);

export default serve(entryScorer(puzzle, settings), {
  open: received,
  totalsOf: (rows) => totalsOf(puzzle, rows),
  fails,
});
