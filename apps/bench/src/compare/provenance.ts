import { spawnSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import type { BenchResult } from "@orecart/report/bench";

export function thisMachine(): BenchResult["machine"] {
  const { node, v8 } = process.versions;
  const platform = `${process.platform} ${process.arch}`;
  return { node, v8, cpu: cpus()[0]?.model.trim() ?? "unknown", cores: availableParallelism(), platform };
}

/** Nothing outside a repository, or without git. */
export function thisCommit(): Pick<BenchResult, "commit" | "dirty"> {
  const args = ["describe", "--always", "--dirty", "--no-abbrev", "--exclude=*"];
  const { status, stdout } = spawnSync("git", args, { encoding: "utf8" });
  if (status !== 0) return {};
  const [commit, dirty] = stdout.trim().split("-");
  return { commit, dirty: dirty !== undefined };
}
