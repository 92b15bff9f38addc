import { readFileSync } from "node:fs";
import { decodeText } from "@orecart/core/text";
import { causeOf } from "@orecart/messages";
import type { BenchResult } from "@orecart/report/bench";
import * as v from "valibot";
import type { ResultOptions } from "../options.ts";
import { warn } from "../output/terminal.ts";
import { type Entrants, savedEntry } from "./gate.ts";

const number = v.pipe(v.number(), v.finite());
const time = v.pipe(number, v.gtValue(0));
const interval = v.object({ estimate: time, low: number, high: number });
const fault = v.object({
  contender: v.string(),
  status: v.string(),
  message: v.string(),
  input: v.optional(v.array(v.string())),
});
const ranked = v.object({
  contender: v.string(),
  file: v.optional(v.string()),
  samples: v.pipe(v.array(v.pipe(v.array(time), v.minLength(1))), v.minLength(2)),
  time: interval,
  ratio: interval,
  verdict: v.string(),
  steps: v.optional(number),
  keys: v.optional(number),
});
const workload = v.object({
  name: v.string(),
  description: v.string(),
  fingerprint: v.string(),
  ranked: v.array(ranked),
  counted: v.optional(v.array(v.pick(ranked, ["contender", "file", "steps", "keys"]))),
  unranked: v.array(fault),
});

/** The fields without which a saved run cannot be compared or drawn. */
const SAVED_RUN = v.object({
  date: v.string(),
  commit: v.optional(v.string()),
  machine: v.object({ node: v.string(), cpu: v.string(), cores: number }),
  workloads: v.array(workload),
  rejected: v.array(fault),
  detection: v.array(v.object({ strategy: v.string(), withStart: number })),
});

export function readRun(path: string): BenchResult {
  const refuse = (reason: string) => new Error(`cannot use ${path} as a saved run: ${reason}`);
  let saved: BenchResult | null;
  try {
    saved = JSON.parse(decodeText(readFileSync(path)));
  } catch (error) {
    throw refuse(causeOf(error));
  }
  if (saved?.format !== "orecart-bench") throw refuse("expected a file saved by --json");
  if (saved.version !== 1) throw refuse(`found version ${JSON.stringify(saved.version)}; expected 1`);
  const [issue] = v.safeParse(SAVED_RUN, saved).issues ?? [];
  if (issue) throw refuse(`${v.getDotPath(issue)?.replace(/\.(\d+)/g, "[$1]")} is missing or damaged`);
  return saved;
}

export function requireTimed({ rounds }: BenchResult, name: string): void {
  if (rounds === 0) throw new Error(`${name} has no times, only counts; add --gate steps`);
}

export function requireComparable(
  saved: BenchResult,
  { cpu, node }: BenchResult["machine"],
  fields: Entrants[],
  gate: ResultOptions["gate"],
): void {
  if (gate === "time") requireTimed(saved, "the baseline");
  if (!fields.some((field) => field.ranked.some((entry) => savedEntry(saved, field, entry)))) {
    throw new Error(
      "the baseline has none of these contenders on these inputs; use the same --seed, workloads and names",
    );
  }
  if (gate === "time" && (saved.machine.cpu !== cpu || saved.machine.node !== node))
    warn(
      `the baseline is from Node ${saved.machine.node} on ${saved.machine.cpu}, so changes may be the machine's`,
    );
}
