import { runDenseSwitches } from "./dense-switches.ts";
import { FEW_SWITCHES, runFewSwitches } from "./few-switches.ts";
import type { Grid } from "./grid.ts";
import { runManySwitches } from "./many-switches.ts";
import type { EngineResult, Run } from "./run.ts";
import { WALKER, type Walker } from "./track.ts";

/** The signature that the engines behind `auto` share. They write to `grid`. */
type Engine = (walker: Walker, grid: Grid, from: number, maxSteps: number) => EngineResult;

/** The graph takes 37 bytes a switch. Beyond about 80 MB of that, a slower walk in fixed memory takes over. */
const MOST_GRAPH_SWITCHES = 1 << 21;

/** Runs the cart with the engine that is fastest for this floor. It writes to `grid`. */
export function runAuto(grid: Grid, from: number, maxSteps: number): Run {
  return autoEngine(WALKER, grid, from, maxSteps).run;
}

export const autoEngine: Engine = (walker, grid, from, maxSteps) => {
  if (grid.switches > MOST_GRAPH_SWITCHES) return runDenseSwitches(walker, grid, from, maxSteps);
  return switchGraph(walker, grid, from, maxSteps);
};

/** Jumps from switch to switch, however close together they are. */
export const switchGraph: Engine = (walker, grid, from, maxSteps) => {
  if (grid.switches <= FEW_SWITCHES) return runFewSwitches(walker, grid, from, maxSteps);
  return runManySwitches(walker, grid, from, maxSteps);
};
