import { serve } from "@orecart/pipeline/worker";
import { puzzleFrom } from "@orecart/puzzles";
import type { Entry } from "@orecart/sources";
import { bulkScorer } from "./bulk-scorer.ts";
import type { ScoreWork } from "./job.ts";
import { entryScorer } from "./score-entry.ts";

export default serve<ScoreWork, Entry>(async ({ source, settings }) => {
  const puzzle = await puzzleFrom(source);
  return {
    solve: entryScorer(puzzle, settings),
    bulk: bulkScorer(puzzle, settings),
  };
});
