import type { BenchResult, Unranked } from "@orecart/report/bench";
import { stringify } from "csv-stringify/sync";

const COLUMNS = [
  "workload",
  "contender",
  "status",
  "time_ns",
  "time_low_ns",
  "time_high_ns",
  "ratio",
  "ratio_low",
  "ratio_high",
  "verdict",
  "steps",
  "states_held",
  "peak_bytes",
  "message",
];

const rounded = (value: number | undefined) => value && Number(value.toPrecision(5));

export function toCsv({ workloads, rejected }: BenchResult): string {
  const faultRow = ({ contender, status, message }: Unranked, workload?: string) => ({
    workload,
    contender,
    status,
    message,
  });
  const rows = workloads.flatMap(({ name, ranked, unranked }) => [
    ...ranked.map(({ contender, time, ratio, verdict, steps, held, peakBytes }) => ({
      workload: name,
      contender,
      status: "ok",
      time_ns: rounded(time.estimate),
      time_low_ns: rounded(time.low),
      time_high_ns: rounded(time.high),
      ratio: rounded(ratio.estimate),
      ratio_low: rounded(ratio.low),
      ratio_high: rounded(ratio.high),
      verdict,
      steps: rounded(steps),
      states_held: held,
      peak_bytes: peakBytes,
    })),
    ...unranked.map((fault) => faultRow(fault, name)),
  ]);
  return stringify([...rows, ...rejected.map((fault) => faultRow(fault))], {
    header: true,
    columns: COLUMNS,
    escape_formulas: true,
  });
}
