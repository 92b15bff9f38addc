/** The files that every run reads and writes besides its inputs. */
import { RunError } from "@orecart/messages";
import { beginsWith, FilePlan, type PlannedFiles, type Write } from "./file-plan.ts";
import { RESUME } from "./journal.ts";
import type { RunOptions } from "./options.ts";
import { resolveOut } from "./output/destination.ts";
import { MANIFEST } from "./shard.ts";

/** Describes an output of rows, as CSV or JSON Lines. An earlier one is recognised by its first two columns. */
export function rowsFile(flag: string, path: string | undefined, [first, second]: readonly string[]): Write {
  return {
    flag,
    path,
    isEarlier: beginsWith(new RegExp(`^(?:${first},${second},|\\{"${first}":.*"${second}":)`)),
  };
}

/** The plan of a run whose rows begin with `columns`, together with the files that are particular to its job. */
export function planRun(columns: readonly string[], options: RunOptions, own: PlannedFiles): FilePlan {
  const { out, expect, excel, format, shard } = options;
  const { file } = resolveOut(out);
  if (excel && format !== "csv")
    throw new RunError("bad-option", "--excel goes with CSV, not with JSON Lines");
  if (shard && expect && file === undefined)
    throw new RunError("bad-option", "--shard with --expect needs --out FILE, for merge");

  const isEarlier = beginsWith(/^\{"format":"orecart-/);
  const beside =
    file === undefined
      ? []
      : [RESUME, MANIFEST].map((end) => ({ flag: "--out", path: file + end, isEarlier }));
  const plan = new FilePlan({
    ...own,
    reads: [{ flag: "--expect", path: expect, renewedBy: "--out" }, ...(own.reads ?? [])],
    writes: [rowsFile("--out", out, columns), ...beside, ...own.writes],
  });
  const around = shard && file !== undefined && plan.inputAround(file);
  if (around)
    throw new RunError(
      "bad-option",
      `the other shards would read ${file} as an input; write the parts outside ${around}`,
    );
  return plan;
}
