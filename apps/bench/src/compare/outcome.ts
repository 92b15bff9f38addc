import type { BenchResult } from "@orecart/report/bench";
import { FAILING } from "@orecart/report/bench-summary";

export function hasFailed({ rejected, workloads, changes = [] }: BenchResult): boolean {
  const faults = [...rejected, ...workloads.flatMap(({ unranked }) => unranked)];
  return (
    faults.some(({ status }) => status !== "does-not-fit" && status !== "skipped") ||
    changes.some(({ verdict }) => verdict in FAILING)
  );
}
