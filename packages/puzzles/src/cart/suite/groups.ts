/**
 * Sorts floors into the groups that `--points` scores. Each group adds one rule to those before it, and its
 * floors hold no square of a later rule, so a solution keeps the points for the rules that it has right.
 */
import { parseFloor, simulate } from "@orecart/core";
import type { Rows } from "@orecart/core/puzzle";

export const GROUPS = { rails: 10, buffers: 15, mirrors: 15, switches: 25, loops: 20, long_runs: 15 };

/**
 * On a run of up to this many steps, even a solution that searches a list of all its earlier states is within the
 * limits.
 */
const LONGEST_SHORT_RUN = 1000;
/**
 * On this floor the cart goes back along its own track and still leaves. It is in the loops group so that a
 * solution cannot earn that group by always returning -1.
 */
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
