/** What the terminal, Markdown and the page all say of a result. It loads no charting code. */
import { bytes, counted, duration, times } from "@orecart/messages";
import { explainLead } from "./explain-lead.ts";
import type { BenchResult, Change, Cost, WorkloadResult } from "./result.ts";

const MOST_NAMED = 2;
/** Memory is measured to about this many bytes, so a smaller difference between contenders is not mentioned. */
const CLEAR_BYTES = 10_000;

/** A machine counts as busy if this share of the timing had to be set aside. */
const BUSY_SHARE = 0.1;

export type Sweep = { name: string; sizes: (WorkloadResult & { size: number })[] };

export function titleOf({ puzzle }: BenchResult): string {
  return puzzle === undefined ? "Loop detection compared" : `Solvers of ${puzzle} compared`;
}

/** What it keeps between calls, and what the longest call adds. */
export function memoryOf({ peakBytes, keptBytes = 0 }: Cost): number | undefined {
  return peakBytes === undefined ? undefined : peakBytes + keptBytes;
}

export function describeInputs({ description, inputs, meanSteps }: WorkloadResult): string {
  const steps = meanSteps === undefined ? "" : `, averaging ${counted(Math.round(meanSteps), "step")}`;
  return `${description} (${counted(inputs, "input")}${steps})`;
}

/** `7 processes`, or `7 to 20 processes` where a gate took more or a busy machine spoilt some. */
export function describeRounds({ rounds, workloads }: BenchResult): string {
  const counts = workloads.flatMap(({ ranked }) => ranked.map(({ samples }) => samples.length));
  const [least, most] = [Math.min(rounds, ...counts), Math.max(rounds, ...counts)];
  return `${least}${most > least ? ` to ${most}` : ""} processes`;
}

export function describeLoad({ load }: BenchResult): string | undefined {
  if (!load) return undefined;
  const setAside = `${Math.round(100 * load.setAside)}% of the timing was set aside`;
  return `The load average was ${load.average.toFixed(1)}, and ${setAside} because a process had less than ${load.coreShare}% of a core.`;
}

/** A warning for a chart that is shown without the rest of its report. The bench itself keeps every core in use. */
export function describeBusy(result: BenchResult): string | undefined {
  const { load, machine } = result;
  const isBusy = load && (load.setAside >= BUSY_SHARE || load.average > machine.cores + 1);
  return isBusy ? `The machine was busy. ${describeLoad(result)}` : undefined;
}

export const ONLY_OWN = "checked only on your own workloads, since it is wrong on some other sequences";

export function describeOnlyOwn({ checkedOnlyOnOwn = [] }: BenchResult): string[] {
  return checkedOnlyOnOwn.map((contender) => `${contender} was ${ONLY_OWN}.`);
}

export function describeCommit({ commit, dirty }: BenchResult): string | undefined {
  return commit && `commit ${commit.slice(0, 10)}${dirty ? " with changes" : ""}`;
}

/** Rounds to two figures, since memory is not measured more finely than that. */
export function describeMemory(value: number | undefined): string {
  if (value === undefined) return "";
  return value < 1000 ? "<1 kB" : bytes(Number(value.toPrecision(2)));
}

/** Says who is fastest, why, and what that costs in memory. The workload must have a ranking. */
export function describeWinner(workload: WorkloadResult): string {
  return [describeLead(workload), ...explainLead(workload.ranked), ...describeWinnersMemory(workload)].join(
    " ",
  );
}

function describeWinnersMemory({ ranked }: WorkloadResult): string[] {
  const measured = ranked.flatMap((entry) => {
    const memory = memoryOf(entry);
    return memory === undefined ? [] : [{ contender: entry.contender, memory }];
  });
  const [first] = measured;
  if (first?.contender !== ranked[0].contender) return [];
  const least = measured.reduce((a, b) => (b.memory < a.memory ? b : a));
  const rival =
    first.memory - least.memory > CLEAR_BYTES
      ? `, where ${least.contender} uses ${describeMemory(least.memory)}`
      : "";
  return [`${first.contender} uses ${describeMemory(first.memory)} of memory${rival}.`];
}

/** One sentence, which claims no more of a lead than the intervals show. */
function describeLead({ name, ranked: [first, ...rest], usage }: WorkloadResult): string {
  const { estimate, low, high } = first.time;
  const subject = usage ? `Use ${first.contender}: it` : first.contender;
  const place = rest.length > 0 ? "is the fastest" : "ran alone";
  const claim = `${subject} ${place} on ${name}, at ${duration(estimate)} (95% interval ${duration(low)} to ${duration(high)})`;
  const ties = rest.filter(({ verdict }) => verdict !== "slower").map(({ contender }) => contender);
  if (ties.length > MOST_NAMED)
    ties.splice(MOST_NAMED - 1, Infinity, `${ties.length - MOST_NAMED + 1} others`);
  if (ties.length > 0) return `${claim}, but not clearly faster than ${ties.join(" or ")}.`;
  if (rest.length === 0) return `${claim}.`;
  const [{ contender, ratio }] = rest;
  return `${claim}, and ${contender} takes ${times(ratio.estimate)} as long (${times(ratio.low)} to ${times(ratio.high)}).`;
}

/** Each from its smallest size to its largest. */
export function sweepsOf(workloads: WorkloadResult[]): Sweep[] {
  const names = new Set(workloads.flatMap(({ sweep }) => sweep?.name ?? []));
  return [...names].map((name) => ({
    name,
    sizes: workloads
      .filter((workload) => (workload.sweep ?? workload).name === name)
      .flatMap((workload) => {
        const size = workload.sweep?.size ?? workload.fullSize;
        return size === undefined ? [] : [{ ...workload, size }];
      })
      .sort((a, b) => a.size - b.size),
  }));
}

export function describeGate({ gate }: BenchResult): { title: string; caption: string } {
  const other = gate?.against ?? `the baseline${gate?.commit ? ` at ${gate.commit.slice(0, 10)}` : ""}`;
  const limit = gate ? `; either may grow by ${gate.threshold}%` : "";
  return {
    title: `Against ${other}`,
    caption: `ratios of ${gate?.on ? "exact steps and keys" : "time, with a 99% interval, and of exact steps"}${limit}`,
  };
}

/** The verdicts that fail a gate, and what to do about each. */
export const FAILING: Partial<Record<Change["verdict"], string>> = {
  regressed: "an exact count, or the whole interval of its time, grew by more than the threshold",
  inconclusive:
    "the interval still spans the threshold; give both sides more --rounds on an idle machine, raise --threshold, or use --gate steps",
  "not compared":
    "one side has no figure for it on these inputs; keep the seed, and a variant's label or path, or save a new baseline",
};

/** Whether the exit code is 1. */
export function hasFailed({ rejected, workloads, changes = [] }: BenchResult): boolean {
  const faults = [...rejected, ...workloads.flatMap(({ unranked }) => unranked)];
  return (
    faults.some(({ status }) => status !== "does-not-fit" && status !== "skipped") ||
    changes.some(({ verdict }) => verdict in FAILING)
  );
}
