/** A contender passes only when it is shown to be within the threshold: not knowing is no pass. */

import { basename } from "node:path";
import type {
  BenchResult,
  Change,
  Counted,
  Identity,
  Interval,
  Ranked,
  WorkloadResult,
} from "@orecart/report/bench";
import type { ResultOptions } from "../options.ts";
import { pairedRatio, processTimes, unpairedRatio } from "../statistics.ts";

// A run makes dozens of comparisons on a machine that drifts, so a gate needs more proof than a table does.
const CONFIDENCE = 0.99;

export type Gate = {
  terms: NonNullable<BenchResult["gate"]>;
  /** Each contender that must pass, with its figures now and those that it is held to, where there are any. */
  pairs(workload: WorkloadResult): { contender: string; now?: Counted; before?: Counted }[];
  ratio(now: number[], before: number[], confidence: number): Interval;
};

type Terms = Pick<ResultOptions, "threshold" | "gate">;

const termsOf = ({ threshold, gate }: Terms) => ({ threshold, on: gate === "steps" ? gate : undefined });

/** The contenders that have figures, whether or not they were timed. */
export function entriesOf({ ranked, counted }: WorkloadResult): Counted[] {
  return counted ?? ranked;
}

export function baselineGate(saved: BenchResult, terms: Terms): Gate {
  return {
    terms: { ...termsOf(terms), commit: saved.commit },
    pairs(workload) {
      // Runs saved without `keptBytes` never had a variant on the dish.
      const hadNoVariants =
        workload.name === "dish" &&
        savedWorkload(saved, workload)?.ranked.every((old) => old.keptBytes === undefined) &&
        saved.rounds > 0 &&
        !saved.puzzle;
      const timed = entriesOf(workload)
        .filter(({ file }) => !(file && hadNoVariants))
        .map((now) => ({ contender: now.contender, now, before: savedEntry(saved, workload, now) }));
      const fitNoMore = workload.unranked.filter(
        (entry) => entry.status === "does-not-fit" && savedEntry(saved, workload, entry),
      );
      return [...timed, ...fitNoMore.map(({ contender }) => ({ contender }))];
    },
    ratio: unpairedRatio,
  };
}

/** Both sides ran in the same rounds, so whatever slowed a round cancels. */
export function rivalGate(against: string, terms: Terms): Gate {
  return {
    terms: { ...termsOf(terms), against },
    pairs(workload) {
      const entries = entriesOf(workload);
      const before = entries.find(({ contender }) => contender === against);
      return entries
        .filter((now) => now.file && now !== before)
        .map((now) => ({ contender: now.contender, now, before }));
    },
    ratio: pairedRatio,
  };
}

export function changesOf(gate: Gate, workload: WorkloadResult): Change[] {
  return gate.pairs(workload).map(({ contender, now, before }) => {
    const who = { workload: workload.name, contender };
    if (!now || !before) return { ...who, verdict: "not compared" };
    const limit = 1 + gate.terms.threshold / 100;
    const stepRatio = countRatio(now.steps, before.steps);
    if (gate.terms.on === "steps") {
      const keyRatio = countRatio(now.keys, before.keys);
      return { ...who, stepRatio, keyRatio, verdict: exactVerdictOf(stepRatio, keyRatio ?? 1, limit) };
    }
    const ratio = gate.ratio(processTimes(now as Ranked), processTimes(before as Ranked), CONFIDENCE);
    return { ...who, ratio, stepRatio, verdict: verdictOf(ratio, stepRatio, limit) };
  });
}

/** A count that grew from 0 is taken as having grown from 1, which keeps the ratio a number that JSON can hold. */
function countRatio(now: number | undefined, before: number | undefined): number | undefined {
  if (now === undefined || before === undefined) return undefined;
  return now === before ? 1 : now / (before || 1);
}

function exactVerdictOf(stepRatio: number | undefined, keyRatio: number, limit: number): Change["verdict"] {
  if (stepRatio === undefined) return "not compared";
  if (Math.max(stepRatio, keyRatio) > limit) return "regressed";
  return Math.min(stepRatio, keyRatio) < 1 / limit ? "improved" : "no clear change";
}

function verdictOf({ low, high }: Interval, stepRatio: number | undefined, limit: number): Change["verdict"] {
  if (low > limit || (stepRatio ?? 0) > limit) return "regressed";
  if (high > limit) return "inconclusive";
  return high < 1 / limit ? "improved" : "no clear change";
}

/** The contenders on one workload, before or after they are timed. */
export type Entrants = { fingerprint: string; ranked: Identity[] };

/** The saved run on exactly these inputs. */
export function savedWorkload(saved: BenchResult, { fingerprint }: Entrants): WorkloadResult | undefined {
  return saved.workloads.find((workload) => workload.fingerprint === fingerprint);
}

/** The saved figures of this contender, if it is certain which they are. */
export function savedEntry(saved: BenchResult, field: Entrants, entry: Identity): Counted | undefined {
  const { contender, label, file } = entry;
  const workload = savedWorkload(saved, field);
  if (!workload) return undefined;
  const [ranked, unranked] = [entriesOf(workload), workload.unranked];
  const known = ranked.filter((old) =>
    label !== undefined && old.label !== undefined
      ? old.label === label
      : file !== undefined && old.file === file,
  );
  // One file may have been entered twice.
  if (known.length > 0) return known.find((old) => old.contender === contender) ?? known[0];

  // A run saved without paths has each variant's base name, and `#2` after a repeated one.
  const name = baseName(entry);
  const old = ranked.find((each) => baseName(each) === name);
  if (!old || (old.file !== undefined && file !== undefined)) return undefined;
  const isVariant = name.includes(".") || (file ?? old.file) !== undefined;
  const isRepeated = (entries: Identity[]) =>
    entries.filter((each) => baseName(each).replace(/#\d+$/, "") === name.replace(/#\d+$/, "")).length > 1;
  return isVariant && [field.ranked, [...ranked, ...unranked, ...saved.rejected]].some(isRepeated)
    ? undefined
    : old;
}

function baseName({ contender, file }: Identity): string {
  return file === undefined ? contender : basename(file);
}
