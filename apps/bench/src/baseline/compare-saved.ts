import { hasFailed } from "@orecart/report/bench-summary";
import type { ResultOptions } from "../options.ts";
import { prepareOutputs, saveOutputs } from "../output/save.ts";
import { printResult } from "../output/terminal.ts";
import { baselineGate, changesOf, entriesOf } from "./gate.ts";
import { readRun, requireComparable, requireTimed } from "./saved-run.ts";

/** Gives the exit code. */
export async function compareSaved(
  oldPath: string,
  newPath: string,
  options: ResultOptions,
): Promise<number> {
  const [old, now] = [oldPath, newPath].map(readRun);
  prepareOutputs(options, [
    { flag: "the old run", path: oldPath },
    { flag: "the new run", path: newPath },
  ]);
  const gate = baselineGate(old, options);
  if (options.gate === "time") requireTimed(now, newPath);
  const fields = now.workloads.map((workload) => ({ ...workload, ranked: entriesOf(workload) }));
  requireComparable(old, now.machine, fields, options.gate);
  const result = {
    ...now,
    gate: gate.terms,
    changes: now.workloads.flatMap((each) => changesOf(gate, each)),
  };
  printResult(result);
  await saveOutputs(options, result);
  return hasFailed(result) ? 1 : 0;
}
