import { basename } from "node:path";
import type { BenchResult, Identity, Ranked, WorkloadResult } from "@orecart/report/bench";

/** Who is in a workload, before or after it is timed. */
export type Field = { fingerprint: string; ranked: Identity[] };

/** The saved run on exactly these inputs. */
export function savedWorkload(saved: BenchResult, { fingerprint }: Field): WorkloadResult | undefined {
  return saved.workloads.find((workload) => workload.fingerprint === fingerprint);
}

/** The saved times of this contender, if it is certain which they are. */
export function savedEntry(saved: BenchResult, field: Field, entry: Identity): Ranked | undefined {
  const { contender, label, file } = entry;
  const { ranked = [], unranked = [] } = savedWorkload(saved, field) ?? {};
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
