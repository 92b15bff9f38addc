import { OrecartError } from "../error.ts";
import { toRows } from "../rows.ts";
import { runAuto } from "./auto.ts";
import { readGrid } from "./grid.ts";
import { EAST, poseOf } from "./movement.ts";
import { DEFAULT_MAX_STEPS } from "./run.ts";
import { scratchSquares } from "./scratch.ts";

/** The ore the cart leaves with, or -1 if it never leaves. */
export function oreRun(rows: readonly string[]): number {
  const grid = readGrid(toRows(rows), scratchSquares);
  const run = runAuto(grid, poseOf(grid.start, EAST), DEFAULT_MAX_STEPS);
  if (run.outcome !== "undecided") return run.score;
  throw new OrecartError(
    "undecided",
    `the cart neither left nor repeated a state in ${run.steps} steps; try simulate with a larger maxSteps`,
  );
}
