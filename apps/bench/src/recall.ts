/**
 * Timing repeats the same inputs, so a variant that remembers answers would be timed on its look-ups. One that
 * remembers nothing does exactly as much work on an input the second time, which can be counted without a clock.
 */
import { grouped } from "@orecart/messages";
import type { Contender } from "./contenders.ts";
import type { MeasuringProcess } from "./measure/measuring-process.ts";
import { Failure, faultOf } from "./measure/protocol.ts";
import { longestFirst, type Workload } from "./workloads/input.ts";

const INPUTS = 5;
/** A table that grows now and then, or a random choice, may save this much of the work. */
const ALLOWED_SAVING = 0.2;

export async function refuseRecall(
  process: MeasuringProcess,
  { entry, setUpCase }: Contender,
  workload: Workload,
) {
  await process.ask("watch");
  await process.ask("load", entry);
  await process.ask("take", setUpCase ? [setUpCase] : []);
  // This call only lets the variant build its tables. Its answers are checked elsewhere.
  await faultOf(() => process.ask("check"));
  const distinct = new Map(longestFirst(workload.cases).map((each) => [JSON.stringify(each.input), each]));
  await process.ask("take", [...distinct.values()].slice(0, INPUTS), workload.source);
  const counts = await process.ask("repeat");
  const saved = counts.filter(([first, again]) => again < first * (1 - ALLOWED_SAVING));
  if (saved.length <= counts.length / 2) return;
  const [first, again] = saved[0].map(grouped);
  throw new Failure({
    status: "remembers",
    message: `its work on an input of ${workload.name} fell from ${first} to ${again} the second time, so timing it would measure a cache; keep nothing from one call's input for the next`,
  });
}
