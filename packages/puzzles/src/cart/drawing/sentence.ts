import type { Run } from "@orecart/core";
import { counted, grouped } from "@orecart/messages";
import { runLength } from "./footprint.ts";

/** It also says if the run is longer than the `drawn` steps. */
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
