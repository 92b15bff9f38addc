import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { grouped } from "@orecart/messages";
import { commandGroups } from "./commands.ts";
import { type Finding, printFindings } from "./finding.ts";
import { measureLibrary } from "./library.ts";
import type { Group, TargetsOptions } from "./options.ts";
import { BUILT_CLI, Processes } from "./processes.ts";

/** Returns the exit code. */
export function measureTargets(groups: readonly Group[], options: TargetsOptions): number {
  const cli = resolve(options.orecart ?? BUILT_CLI);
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
  return printFindings("targets", `${grouped(options.count)} floors`, findings);
}
