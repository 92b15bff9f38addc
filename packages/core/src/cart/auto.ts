import { runDenseSwitches } from "./dense-switches.ts";
import { FEW_SWITCHES, runFewSwitches } from "./few-switches.ts";
import type { Grid } from "./grid.ts";
import { runManySwitches } from "./many-switches.ts";
import type { Run } from "./run.ts";

/** With more switches than one square in this many, a jump saves too little to pay for its table. */
const DENSE = 8;
/** Keeps the table of tracks near 100 MB at the most. */
const MOST_GRAPH_SWITCHES = 2 ** 20;

/** The fastest way to run this floor. It writes to `grid`. */
export function runAuto(grid: Grid, from: number, maxSteps: number): Run {
  if (grid.switches <= FEW_SWITCHES) return runFewSwitches(grid, from, maxSteps);
  const isDense = grid.switches > Math.min(grid.size / DENSE, MOST_GRAPH_SWITCHES);
  return isDense ? runDenseSwitches(grid, from, maxSteps) : runManySwitches(grid, from, maxSteps);
}

/** Jumps from switch to switch, however close together they are. It writes to `grid`. */
export function runSwitchGraph(grid: Grid, from: number, maxSteps: number): Run {
  return (grid.switches <= FEW_SWITCHES ? runFewSwitches : runManySwitches)(grid, from, maxSteps);
}
