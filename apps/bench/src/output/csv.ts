import type { BenchResult, Unranked } from "@orecart/report/bench";
import { memoryOf } from "@orecart/report/bench-summary";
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

export function toCsv({ workloads, rejected, changes }: BenchResult): string {
  const changeOf = (workload: string | undefined, contender: string) =>
    changes?.find((change) => change.workload === workload && change.contender === contender)?.verdict;
  const faultRow = ({ contender, status, message }: Unranked, workload?: string) => ({
    workload,
    contender,
    status,
    message,
    change: changeOf(workload, contender),
  });
  const rows = workloads.flatMap(({ name, ranked, unranked }) => [
    ...ranked.map(({ contender, time, ratio, verdict, steps, held, ...cost }) => ({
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
      peak_bytes: memoryOf(cost),
      change: changeOf(name, contender),
    })),
    ...unranked.map((fault) => faultRow(fault, name)),
  ]);
  return stringify([...rows, ...rejected.map((fault) => faultRow(fault))], {
    header: true,
    columns: changes ? [...COLUMNS, "change"] : COLUMNS,
    escape_formulas: true,
  });
}
