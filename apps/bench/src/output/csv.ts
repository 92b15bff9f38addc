import type { BenchResult, Counted, Unranked } from "@orecart/report/bench";
import { memoryOf, ONLY_OWN } from "@orecart/report/bench-summary";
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

export function toCsv({ workloads, rejected, changes, checkedOnlyOnOwn }: BenchResult): string {
  const changeOf = (workload: string | undefined, contender: string) =>
    changes?.find((change) => change.workload === workload && change.contender === contender)?.verdict;
  const faultRow = ({ contender, status, message }: Unranked, workload?: string) => ({
    workload,
    contender,
    status,
    message,
    change: changeOf(workload, contender),
  });
  const countsRow = (entry: Counted, workload: string) => ({
    workload,
    contender: entry.contender,
    status: "ok",
    steps: rounded(entry.steps),
    keys: rounded(entry.keys),
    states_held: entry.held,
    peak_bytes: memoryOf(entry),
    message: checkedOnlyOnOwn?.includes(entry.contender) ? ONLY_OWN : undefined,
    change: changeOf(workload, entry.contender),
  });
  const rows = workloads.flatMap(({ name, ranked, counted = [], unranked }) => [
    ...ranked.map(({ time, ratio, verdict, ...entry }) => ({
      ...countsRow(entry, name),
      time_ns: rounded(time.estimate),
      time_low_ns: rounded(time.low),
      time_high_ns: rounded(time.high),
      ratio: rounded(ratio.estimate),
      ratio_low: rounded(ratio.low),
      ratio_high: rounded(ratio.high),
      verdict,
    })),
    ...counted.map((entry) => countsRow(entry, name)),
    ...unranked.map((fault) => faultRow(fault, name)),
  ]);
  return stringify([...rows, ...rejected.map((fault) => faultRow(fault))], {
    header: true,
    columns: [...COLUMNS, ...(changes ? ["change"] : []), "keys"],
    escape_formulas: true,
  });
}
