import { serve, workerData } from "@orecart/pipeline/worker";
import { puzzleFrom } from "@orecart/puzzles";
import type { ScoreWork } from "./job.ts";
import { unpack } from "./packing.ts";
import { entryScorer } from "./score-entry.ts";

const { source, settings } = workerData as ScoreWork;

export default serve(entryScorer(await puzzleFrom(source), settings), unpack);
