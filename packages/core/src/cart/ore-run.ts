import { OrecartError } from "../error.ts";
import { toRows } from "../rows.ts";
import { runAuto } from "./auto.ts";
import { readGrid } from "./grid.ts";
import { EAST, poseOf } from "./movement.ts";
import { DEFAULT_MAX_STEPS } from "./run.ts";
import { scratchSquares } from "./scratch.ts";
import { End, track, walkTrack } from "./track.ts";

/** The ore the cart leaves with, or -1 if it never leaves. */
export function oreRun(rows: readonly string[]): number {
  const grid = readGrid(toRows(rows), scratchSquares);
  const from = poseOf(grid.start, EAST);
  // Most carts never reach a switch, and a bare score needs neither the graph nor the start of a loop.
  const end = walkTrack(grid, from);
  const { ore, steps } = track;
  if (end !== End.Switch && steps <= DEFAULT_MAX_STEPS) return end === End.Outside ? ore : -1;

  const run = runAuto(grid, from, DEFAULT_MAX_STEPS);
  if (run.outcome !== "undecided") return run.outcome === "exit" ? ore + run.ore : -1;
  throw new OrecartError(
    "undecided",
    `the cart neither left nor repeated a state in ${run.steps} steps; try simulate with a larger maxSteps`,
  );
}
