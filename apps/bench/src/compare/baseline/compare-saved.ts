import type { Outputs } from "../options.ts";
import { hasFailed } from "../outcome.ts";
import { prepareOutputs, saveOutputs } from "../output/save.ts";
import { toTerminal } from "../output/terminal.ts";
import { baselineGate, judge } from "./gate.ts";
import { readRun, requireComparable } from "./saved-run.ts";

/** Gives the exit code. */
export async function compareSaved(
  oldPath: string,
  newPath: string,
  options: Outputs & { threshold: number },
): Promise<number> {
  const [old, now] = [oldPath, newPath].map(readRun);
  prepareOutputs(options, [
    { flag: "the old run", path: oldPath },
    { flag: "the new run", path: newPath },
  ]);
  const gate = baselineGate(old, options.threshold);
  requireComparable(old, now.machine, now.workloads);
  const result = { ...now, gate: gate.terms, changes: now.workloads.flatMap((each) => judge(gate, each)) };
  console.log(toTerminal(result));
  await saveOutputs(options, result);
  return hasFailed(result) ? 1 : 0;
}
