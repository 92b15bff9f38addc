import { OrecartError } from "../error.ts";
import { oneOf, stepBudget } from "../options.ts";
import { toRows } from "../rows.ts";
import { runAuto } from "./auto.ts";
import { type Floor, gridOf, startPose } from "./floor.ts";
import { readGrid } from "./grid.ts";
import { EAST, poseOf } from "./movement.ts";
import { type Cart, DEFAULT_MAX_STEPS, type Run } from "./run.ts";
import { scratchCopy, scratchSquares } from "./scratch.ts";
import { CART_STRATEGIES, type CartStrategy, runStrategy } from "./strategies.ts";
import { End, track, walkTrack } from "./track.ts";

export type SimulateOptions = {
  strategy?: CartStrategy;
  /** A run is decided exactly when its `steps`, or `loopStart + loopLength`, is at most this. */
  maxSteps?: number;
  /** Where the cart begins instead of on `S`. That square does not act. */
  start?: Cart;
};

/** Runs the cart until it leaves, repeats a state or passes the budget. */
export function simulate(floor: Floor, options?: SimulateOptions): Run {
  const grid = gridOf(floor);
  const strategy =
    options?.strategy === undefined ? "auto" : oneOf("strategy", options.strategy, CART_STRATEGIES);
  const maxSteps = stepBudget(options?.maxSteps, DEFAULT_MAX_STEPS);
  const from = startPose(grid, options?.start);
  return runStrategy(strategy, scratchCopy(grid), from, maxSteps);
}

/** The ore the cart leaves with, or -1 if it never leaves. */
export function oreRun(rows: string | readonly string[]): number {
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
