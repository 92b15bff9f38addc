/** Reads a floor's result as a run, and puts that run into words, for both the drawings and the replay. */
import type { Run } from "@orecart/core";
import type { Answer } from "@orecart/core/puzzle";
import { counted, grouped } from "@orecart/messages";
import { runLength } from "./footprint.ts";

/** Rebuilds a `Run` from a floor's result. The floor must have been solved, or have run out of steps. */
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

/** Says how the run ends. If the run is longer than the `drawn` steps, it says that too. */
export function cartSentence(run: Run, drawn = Infinity): string {
  return ending(run) + (runLength(run) > drawn ? ` The first ${counted(drawn, "step")} are drawn.` : "");
}

function ending(run: Run): string {
  if (run.outcome === "undecided") {
    return `Undecided: the cart has neither left nor repeated a state after ${counted(run.steps, "step")}.`;
  }
  const ore = `${grouped(run.ore)} ore`;
  if (run.outcome === "exit") {
    return `The cart leaves after ${counted(run.steps, "step")} with ${ore}, so the score is ${grouped(run.score)}.`;
  }
  const loop = `from step ${grouped(run.loopStart)} it repeats a loop of ${counted(run.loopLength, "step")}`;
  return `The cart never leaves: ${loop}. The score is -1${run.ore > 0 ? `, though it took ${ore}` : ""}.`;
}
