import { serve } from "@orecart/pipeline/worker";
import { puzzleFrom } from "@orecart/puzzles";
import { type Entry, received } from "@orecart/sources";
import type { ScoreWork } from "./job.ts";
import { entryScorer } from "./score-entry.ts";
import { fails, totalsOf } from "./totals.ts";

export default serve<ScoreWork, Entry>(async ({ source, settings }) => {
  const puzzle = await puzzleFrom(source);
  return {
    solve: entryScorer(puzzle, settings),
    bulk: { open: received, totalsOf: (rows) => totalsOf(puzzle, rows), fails },
  };
});
