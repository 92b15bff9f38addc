import { RunError } from "@orecart/messages";
import { type Merged, merge } from "@orecart/pipeline/merge";
import { LEARNER_CLAIMS } from "./claims.ts";
import { GradebookFiller, type GradebookOptions, wantsGradebook } from "./filler.ts";

/** Merges any job's parts. Those of `judge` may fill a gradebook, which no shard can do alone. */
export async function mergeWithGrades(
  parts: string[],
  options: GradebookOptions & { out?: string },
): Promise<Merged & { filler?: GradebookFiller }> {
  let filler: GradebookFiller | undefined;
  const merged = await merge(parts, {
    ...options,
    extrasOf({ identity: { job, points }, expect, columns }) {
      if (wantsGradebook(options)) {
        if (typeof points !== "number") {
          throw new RunError("bad-option", "--gradebook needs the parts of a run of judge with --points");
        }
        filler = new GradebookFiller({ expect, ...options, points }, columns.includes("behaviour"));
      }
      return {
        claims: job === "judge" ? LEARNER_CLAIMS : undefined,
        observers: filler && [filler],
        reads: filler?.reads,
        writes: filler?.writes,
      };
    },
  });
  return { ...merged, filler, failed: merged.failed || filler?.failed === true };
}
