import { readFileSync } from "node:fs";
import { decodeText } from "@orecart/core/text";
import type { BenchResult, Change, WorkloadResult } from "@orecart/report/bench";
import { unpairedRatio } from "./statistics/intervals.ts";
import { processTimes } from "./statistics/rank.ts";

// A run makes dozens of comparisons on a machine that drifts, so a gate needs more proof than a table does.
const CONFIDENCE = 0.99;
const TOLERANCE = 1.1;

export type Baseline = Pick<BenchResult, "machine" | "workloads">;

export function readBaseline(path: string): Baseline {
  const refuse = (reason: string) => new Error(`cannot use ${path} as a baseline: ${reason}`);
  let saved: Partial<BenchResult> | null;
  try {
    saved = JSON.parse(decodeText(readFileSync(path)));
  } catch (error) {
    throw refuse((error as Error).message);
  }
  if (saved?.format !== "orecart-bench") throw refuse("expected a file saved by --json");
  if (saved.version !== 1) throw refuse(`found version ${saved.version}; expected 1`);
  const { machine, workloads } = saved;
  if (
    !machine ||
    !every(workloads, (workload) => every(workload?.ranked, (entry) => hasSamples(entry?.samples)))
  ) {
    throw refuse("its machine, workloads or samples are missing or damaged");
  }
  return { machine, workloads };
}

function every<T>(items: T[] | undefined, test: (item: T) => boolean): items is T[] {
  return Array.isArray(items) && items.every(test);
}

function hasSamples(samples: number[][]): boolean {
  const isTime = (time: number) => Number.isFinite(time) && time > 0;
  return every(samples, (times) => every(times, isTime) && times.length > 0) && samples.length > 1;
}

/** The saved times of this contender on exactly these inputs. */
export function savedEntry(baseline: Baseline, fingerprint: string, contender: string) {
  const workload = baseline.workloads.find((saved) => saved.fingerprint === fingerprint);
  return workload?.ranked.find((entry) => entry.contender === contender);
}

export function changesSince(baseline: Baseline, workloads: WorkloadResult[]): Change[] {
  return workloads.flatMap(({ name, fingerprint, ranked }) =>
    ranked.flatMap((entry): Change[] => {
      const saved = savedEntry(baseline, fingerprint, entry.contender);
      if (!saved) return [];
      const ratio = unpairedRatio(processTimes(entry), processTimes(saved), CONFIDENCE);
      const otherwise = ratio.high < 1 / TOLERANCE ? "improved" : "no clear change";
      return [
        {
          workload: name,
          contender: entry.contender,
          ratio,
          verdict: ratio.low > TOLERANCE ? "regressed" : otherwise,
        },
      ];
    }),
  );
}
