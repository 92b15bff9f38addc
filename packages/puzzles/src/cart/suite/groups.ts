/**
 * What `--points` is given for. Each group adds one rule to those before it, and its floors hold no square of a later
 * rule, so a solution keeps the points for the rules that it has right.
 */
import { parseFloor, simulate } from "@orecart/core";
import type { Rows } from "@orecart/core/puzzle";

export const GROUPS = { rails: 10, buffers: 15, mirrors: 15, switches: 25, loops: 20, long_runs: 15 };

/** Up to here, even a solution that searches a list of all its earlier states is within the limits. */
const LONGEST_SHORT_RUN = 1000;
/** It goes back along its own track and still leaves. Without it, `return -1` would earn the loops. */
const LOOKS_LIKE_A_LOOP = "*.S.*#";

export function groupOf(rows: Rows): keyof typeof GROUPS {
  const run = simulate(parseFloor(rows));
  const steps = run.outcome === "loop" ? run.loopStart + run.loopLength : run.steps;
  const squares = rows.join("\n");
  if (steps > LONGEST_SHORT_RUN) return "long_runs";
  if (run.outcome === "loop" || squares === LOOKS_LIKE_A_LOOP) return "loops";
  if (squares.includes("T")) return "switches";
  if (/[/\\]/.test(squares)) return "mirrors";
  return squares.includes("#") ? "buffers" : "rails";
}
