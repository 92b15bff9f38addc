import type { Grid } from "./grid.ts";
import type { Run } from "./run.ts";
import type { Walker } from "./track.ts";

/**
 * How an engine's search ended. Like a detector's sighting, it says how far the search went: the `moves` it made
 * without its walker, and the most states it kept at once. Both are 0 if it gave up.
 */
export type Finding = { run: Run; moves: number; held: number };

/** The one signature of the engines behind `auto`. They write to `grid`. */
export type Engine = (walker: Walker, grid: Grid, from: number, maxSteps: number) => Finding;
