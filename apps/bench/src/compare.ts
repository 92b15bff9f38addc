import { spawnSync } from "node:child_process";
import { availableParallelism, cpus, loadavg } from "node:os";
import { CYCLE_STRATEGIES } from "@orecart/core/cycles";
import { printable } from "@orecart/messages";
import type { BenchResult } from "@orecart/report/bench";
import { hasFailed } from "@orecart/report/bench-summary";
import { baselineGate, changesOf, type Gate, rivalGate } from "./baseline/gate.ts";
import { readRun, requireComparable } from "./baseline/saved-run.ts";
import { requireKnown } from "./contenders.ts";
import { measureDetection, measureVariants } from "./detection.ts";
import type { Heat } from "./heat.ts";
import { type LineUp, lineUp } from "./line-up.ts";
import type { RaceOptions } from "./options.ts";
import { prepareOutputs, readsOf, saveOutputs, saveProfile } from "./output/save.ts";
import { printResult } from "./output/terminal.ts";
import { race, schedule } from "./race.ts";
import { CONFIDENCE } from "./statistics.ts";

/** Runs a race and reports it. It returns the exit code. */
export async function compare(options: RaceOptions): Promise<number> {
  const { seed, cpuProf } = options;
  const baseline = options.baseline === undefined ? undefined : readRun(options.baseline);
  prepareOutputs(options, readsOf(options));
  const commit = thisCommit();
  const field = await (options.puzzle === undefined
    ? lineUp(options)
    : (await import("./line-up-solvers.ts")).lineUpSolvers(options));
  const { heats } = field;
  const gate = gateOf(options, baseline, field);

  const lanes = heats.reduce((sum, { running }) => sum + running.length, 0);
  const plan = schedule(options, lanes);
  const hottest: string[] = [];
  const disqualified = await race(heats, plan, {
    isOpen:
      gate && ((heat) => changesOf(gate, heat.result()).some(({ verdict }) => verdict === "inconclusive")),
    saveProfile:
      cpuProf === undefined ? undefined : (...profile) => hottest.push(saveProfile(cpuProf, ...profile)),
  });

  const workloads = heats.map((heat) => heat.result());
  const isTimed = plan.rounds > 0;
  const mappings = heats.find(({ workload }) => workload.name === "mappings" && !field.puzzle && isTimed);
  const onlyOwn = heats.flatMap(({ running }) =>
    running.flatMap(({ contender }) => (contender.isOnlyForOwn ? contender.identity.contender : [])),
  );
  const result: BenchResult = {
    format: "orecart-bench",
    version: 1,
    date: new Date().toISOString(),
    ...commit,
    puzzle: field.puzzle,
    seed,
    quick: options.quick ?? false,
    rounds: plan.rounds,
    confidence: CONFIDENCE,
    machine: thisMachine(),
    load: isTimed ? loadDuring(heats, options.coreShare) : undefined,
    workloads,
    rejected: [...field.rejected, ...disqualified],
    checkedOnlyOnOwn: onlyOwn.length > 0 ? [...new Set(onlyOwn)] : undefined,
    detection: mappings
      ? [
          ...measureDetection(options.strategy ?? [...CYCLE_STRATEGIES], seed),
          ...(await measureVariants(mappings.running, seed, options.timeout)),
        ]
      : [],
    gate: gate?.terms,
    changes: gate && workloads.flatMap((workload) => changesOf(gate, workload)),
  };
  printResult(result);
  if (cpuProf)
    console.log(["", "Hottest functions, by their own time", ...hottest.sort().map(printable)].join("\n"));
  await saveOutputs(options, result);
  return hasFailed(result) || field.skippedFloors ? 1 : 0;
}

/** Refuses a gate that could compare nothing, unless a failed variant explains that. */
function gateOf(
  options: RaceOptions,
  baseline: BenchResult | undefined,
  { heats, rejected }: LineUp,
): Gate | undefined {
  const { against } = options;
  const fields = heats.map(({ fingerprint, running }) => ({
    fingerprint,
    ranked: running.map(({ contender }) => contender.identity),
  }));
  if (baseline) {
    if (rejected.length === 0) requireComparable(baseline, thisMachine(), fields, options.gate);
    return baselineGate(baseline, options);
  }
  if (against === undefined) return undefined;
  const entered = [...fields.flatMap(({ ranked }) => ranked), ...rejected];
  requireKnown("contender", [against], [...new Set(entered.map(({ contender }) => contender))]);
  if (!entered.some(({ contender, file }) => file && contender !== against))
    throw new Error(`--against needs a --variant to compare with ${against}`);
  return rivalGate(against, options);
}

function loadDuring(heats: Heat[], coreShare: number): BenchResult["load"] {
  const sum = (part: keyof Heat["timing"]) => heats.reduce((total, { timing }) => total + timing[part], 0);
  const setAside = sum("setAside") && sum("setAside") / (sum("kept") + sum("setAside"));
  return { average: loadavg()[0], coreShare, setAside };
}

export function thisMachine(): BenchResult["machine"] {
  const { node, v8 } = process.versions;
  const platform = `${process.platform} ${process.arch}`;
  return { node, v8, cpu: cpus()[0]?.model.trim() ?? "unknown", cores: availableParallelism(), platform };
}

/** Nothing outside a repository, or without git. */
export function thisCommit(): Pick<BenchResult, "commit" | "dirty"> {
  const args = ["describe", "--always", "--dirty", "--no-abbrev", "--exclude=*"];
  const { status, stdout } = spawnSync("git", args, { encoding: "utf8" });
  if (status !== 0) return {};
  const [commit, dirty] = stdout.trim().split("-");
  return { commit, dirty: dirty !== undefined };
}
