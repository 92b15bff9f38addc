import { availableParallelism, cpus } from "node:os";
import { CYCLE_STRATEGIES } from "@orecart/core/cycles";
import { seededRandom } from "@orecart/core/puzzle";
import { printable } from "@orecart/messages";
import type { BenchResult, Fault, Rejection } from "@orecart/report/bench";
import { type Baseline, changesSince, readBaseline, savedEntry } from "./baseline.ts";
import { measureDetection } from "./detection.ts";
import { type Heat, shuffled } from "./heat.ts";
import { lineUp } from "./line-up.ts";
import type { CompareOptions } from "./options.ts";
import { Progress } from "./output/progress.ts";
import { prepareOutputs, saveOutputs } from "./output/save.ts";
import { toTerminal, warn } from "./output/terminal.ts";
import { saveProfile } from "./profiles.ts";
import { schedule } from "./schedule.ts";
import { CONFIDENCE } from "./statistics/intervals.ts";

const isFailure = ({ status }: Fault) => status !== "does-not-fit" && status !== "skipped";

/** Check, count, time, report. Gives the exit code. */
export async function compare(options: CompareOptions): Promise<number> {
  const { seed, cpuProf } = options;
  const baseline = options.baseline === undefined ? undefined : readBaseline(options.baseline);
  prepareOutputs(options);
  const { heats, rejected, skippedFloors } = await lineUp(options);
  if (baseline && rejected.length === 0) requireComparable(baseline, heats);

  const lanes = heats.reduce((sum, { running }) => sum + running.length, 0);
  const { rounds, ...pace } = schedule(options, lanes);
  const progress = new Progress(heats.length * (1 + rounds + (cpuProf ? 1 : 0)));
  const hottest: string[] = [];
  const random = seededRandom(seed);
  const eachHeat = async (stage: string, order: Heat[], work: (heat: Heat) => Promise<void>) => {
    for (const heat of order) {
      progress.advance(stage, heat.workload.name);
      await work(heat);
      rejected.push(...dropWrongVariants(heat, heats));
    }
  };
  try {
    await eachHeat("checking", heats, (heat) => heat.audit(pace));
    for (let round = 1; round <= rounds; round++) {
      await eachHeat(`round ${round} of ${rounds}`, shuffled(heats, random), (heat) =>
        heat.round(pace, random),
      );
    }
    if (cpuProf) {
      await eachHeat("profiling", heats, (heat) =>
        heat.profile(pace, (name, text) =>
          hottest.push(saveProfile(cpuProf, heat.workload.name, name, text)),
        ),
      );
    }
  } finally {
    progress.stop();
  }

  const workloads = heats.map((heat) => heat.result());
  const hasMappings = workloads.some(({ name }) => name === "mappings");
  const result: BenchResult = {
    format: "orecart-bench",
    version: 1,
    date: new Date().toISOString(),
    seed,
    quick: options.quick ?? false,
    rounds,
    confidence: CONFIDENCE,
    machine: thisMachine(),
    workloads,
    rejected,
    detection: hasMappings ? measureDetection(options.strategy ?? [...CYCLE_STRATEGIES], seed) : [],
    changes: baseline && changesSince(baseline, workloads),
  };
  console.log(toTerminal(result));
  if (cpuProf)
    console.log(["", "Hottest functions, by their own time", ...hottest.sort().map(printable)].join("\n"));
  await saveOutputs(options, result);

  const hasFailed = [...rejected, ...workloads.flatMap(({ unranked }) => unranked)].some(isFailure);
  const hasRegressed = result.changes?.some(({ verdict }) => verdict === "regressed");
  return hasFailed || hasRegressed || skippedFloors > 0 ? 1 : 0;
}

/** A variant that gives one wrong answer is ranked nowhere. */
function dropWrongVariants({ lanes }: Heat, heats: Heat[]): Rejection[] {
  return lanes.flatMap(({ contender, fault }) => {
    if (!("file" in contender.entry) || fault?.status !== "wrong") return [];
    for (const heat of heats) heat.drop(contender);
    return [{ contender: contender.name, file: contender.entry.file, ...fault }];
  });
}

function requireComparable(baseline: Baseline, heats: Heat[]): void {
  const isShared = ({ fingerprint, running }: Heat) =>
    running.some(({ contender }) => savedEntry(baseline, fingerprint, contender.name));
  if (!heats.some(isShared)) {
    throw new Error(
      "the baseline has none of these contenders on these inputs; use the same --seed, workloads and names",
    );
  }
  const { cpu, node } = thisMachine();
  const saved = baseline.machine;
  if (saved.cpu !== cpu || saved.node !== node)
    warn(`the baseline is from Node ${saved.node} on ${saved.cpu}, so changes may be the machine's`);
}

function thisMachine(): BenchResult["machine"] {
  const { node, v8 } = process.versions;
  const platform = `${process.platform} ${process.arch}`;
  return { node, v8, cpu: cpus()[0]?.model.trim() ?? "unknown", cores: availableParallelism(), platform };
}
