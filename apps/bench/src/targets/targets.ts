import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { drawSection } from "../compare/output/terminal.ts";
import { count } from "../compare/output/units.ts";
import type { Group, TargetsOptions } from "./command.ts";
import { commandGroups } from "./commands.ts";
import type { Finding } from "./finding.ts";
import { measureLibrary } from "./library.ts";
import { Processes } from "./processes.ts";

/** Prints each figure beside its target, and returns the exit code. */
export function measureTargets(groups: Group[], options: TargetsOptions): number {
  const cli = resolve(options.orecart ?? fileURLToPath(new URL("../../batch/dist/cli.js", import.meta.url)));
  if (groups.some((group) => group !== "library") && !existsSync(cli)) {
    throw new Error(`cannot find the orecart command at ${cli}; name its cli.js with --orecart`);
  }
  const folder =
    options.dir === undefined ? mkdtempSync(join(tmpdir(), "orecart-targets-")) : resolve(options.dir);
  mkdirSync(folder, { recursive: true });
  const measure = {
    library: () => measureLibrary(options.rounds),
    ...commandGroups(new Processes(cli, folder), options),
  };
  const findings: Finding[] = [];
  try {
    for (const group of groups) {
      console.error(`measuring ${group}…`);
      findings.push(...measure[group]());
    }
  } finally {
    if (options.dir === undefined) rmSync(folder, { recursive: true, force: true });
  }
  console.log(
    drawSection({
      title: "targets",
      caption: `${count(options.count)} floors, Node ${process.versions.node} on ${cpus()[0]?.model}, ${cpus().length} cores`,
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
