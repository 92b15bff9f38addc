/** A measured figure beside its target. */
import { cpus } from "node:os";
import { duration } from "@orecart/messages";
import { ratio } from "@orecart/report/bench-summary";
import { left, right } from "@orecart/report/document";
import { toTerminal } from "@orecart/report/terminal";
import colors from "picocolors";
import { geometricMean, pairedRatio } from "../../../apps/bench/src/statistics.ts";

/** One line of the table. */
export type Finding = {
  work: string;
  ours: string;
  other: string;
  measured: string;
  target: string;
  met: boolean;
};

/** Each gives its own time, in nanoseconds. */
export type Contest = { ours(): number; other(): number };

/** Takes turns, changing who goes first, after one round that only warms up. */
export function timeInTurns({ ours, other }: Contest, rounds: number): { ours: number[]; other: number[] } {
  const times = { ours: [] as number[], other: [] as number[] };
  for (let round = 0; round <= rounds; round++) {
    if (round % 2 === 0) times.ours.push(ours());
    times.other.push(other());
    if (round % 2 === 1) times.ours.push(ours());
  }
  return { ours: times.ours.slice(1), other: times.other.slice(1) };
}

export type Target = { timeAtMost: number } | { speedAtLeast: number };

export function judgeRatio(
  work: string,
  { ours, other }: { ours: number[]; other: number[] },
  target: Target,
): Finding {
  const typical = {
    work,
    ours: duration(geometricMean(ours).estimate),
    other: duration(geometricMean(other).estimate),
  };
  if ("timeAtMost" in target) {
    const time = pairedRatio(ours, other);
    const met = time.estimate <= target.timeAtMost;
    return { ...typical, measured: `${ratio(time)} the time`, target: `≤ ${target.timeAtMost}×`, met };
  }
  const speed = pairedRatio(other, ours);
  const met = speed.estimate >= target.speedAtLeast;
  return { ...typical, measured: `${ratio(speed)} the speed`, target: `≥ ${target.speedAtLeast}×`, met };
}

export function judgeMemory(work: string, bytes: number, most = 200): Finding {
  const megabytes = Math.round(bytes / 1e6);
  return {
    work,
    ours: "",
    other: "",
    measured: `${megabytes} MB at the peak`,
    target: `< ${most} MB`,
    met: megabytes < most,
  };
}

export function judgeShare(work: string, shares: number[], most: number): Finding {
  const { estimate } = geometricMean(shares);
  const measured = `${(100 * estimate).toFixed(1)}% of the processor time`;
  return { work, ours: "", other: "", measured, target: `≤ ${100 * most}%`, met: estimate <= most };
}

/** Prints each figure beside its target, and returns the exit code. */
export function printFindings(title: string, inputs: string, findings: Finding[]): number {
  const caption = `${inputs}, Node ${process.versions.node} on ${cpus()[0]?.model}, ${cpus().length} cores`;
  const columns = [
    left("work / against"),
    right("ours"),
    right("other"),
    ...["measured (95%)", "target", ""].map(left),
  ];
  const rows = findings.map(({ work, ours, other, measured, target, met }) => [
    work,
    ours,
    other,
    measured,
    target,
    met ? "met" : "MISSED",
  ]);
  process.stdout.write(toTerminal([{ title, caption, blocks: [{ kind: "table", columns, rows }] }], colors));
  return findings.every((finding) => finding.met) ? 0 : 1;
}
