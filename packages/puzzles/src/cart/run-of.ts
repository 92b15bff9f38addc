import type { Run } from "@orecart/core";
import type { Answer } from "@orecart/core/puzzle";

/** The run behind a floor's row, which must be `ok` or have run out of steps. */
export function runOf(row: Answer): Run {
  const ore = Number(row.ore);
  if (row.status === "undecided") return { outcome: "undecided", steps: Number(row.steps) };
  if (row.steps !== undefined) return { outcome: "exit", score: ore, ore, steps: Number(row.steps) };
  return {
    outcome: "loop",
    score: -1,
    ore,
    loopStart: Number(row.loop_start),
    loopLength: Number(row.loop_length),
  };
}
