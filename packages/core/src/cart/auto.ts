import { runDenseSwitches } from "./dense-switches.ts";
import { FEW_SWITCHES, runFewSwitches } from "./few-switches.ts";
import type { Grid } from "./grid.ts";
import { runManySwitches } from "./many-switches.ts";
import type { Run } from "./run.ts";

/** The graph takes 37 bytes a switch. Beyond about 80 MB of that, a slower walk in fixed memory takes over. */
const MOST_GRAPH_SWITCHES = 1 << 21;

/** The fastest way to run this floor. It writes to `grid`. */
export function runAuto(grid: Grid, from: number, maxSteps: number): Run {
  if (grid.switches > MOST_GRAPH_SWITCHES) return runDenseSwitches(grid, from, maxSteps);
  return runSwitchGraph(grid, from, maxSteps);
}

/** Jumps from switch to switch, however close together they are. It writes to `grid`. */
export function runSwitchGraph(grid: Grid, from: number, maxSteps: number): Run {
  if (grid.switches <= FEW_SWITCHES) return runFewSwitches(grid, from, maxSteps);
  return runManySwitches(grid, from, maxSteps);
}
