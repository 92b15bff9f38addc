import { cpus } from "node:os";
import { duration } from "@orecart/messages";
import { drawSection } from "../compare/output/terminal.ts";
import { ratio } from "../compare/output/units.ts";
import { geometricMean, pairedRatio } from "../compare/statistics/intervals.ts";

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

/** Prints each figure beside its target, and returns the exit code. */
export function printFindings(title: string, inputs: string, findings: Finding[]): number {
  console.log(
    drawSection({
      title,
      caption: `${inputs}, Node ${process.versions.node} on ${cpus()[0]?.model}, ${cpus().length} cores`,
      columns: ["work / against", "ours", "other", "measured (95%)", "target", ""].map((name, index) => ({
        name,
        align: index === 1 || index === 2 ? "right" : "left",
      })),
      rows: findings.map(({ work, ours, other, measured, target, met }) => [
        work,
        ours,
        other,
        measured,
        target,
        met ? "met" : "MISSED",
      ]),
      notes: [],
    }),
  );
  return findings.every((finding) => finding.met) ? 0 : 1;
}
