/** Runs a user's file as trusted code, in this process and at full speed. */
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Bundle, type Loaded, runBundle } from "@orecart/loader";
import type { KeptMemory } from "./memory.ts";
import { VARIANT_KINDS } from "./protocol.ts";
import { findCycleSolver, oreRunSolver, type Solver } from "./solver.ts";

const SOLVERS = { oreRun: oreRunSolver, findCycle: findCycleSolver };

/** Importing @orecart/core is not held against a user's file, as it is not against the strategies. */
export async function runMeasured(bundle: Bundle, kept: KeptMemory): Promise<Loaded> {
  const core = new URL("core/", import.meta.url);
  for (const url of readdirSync(core).map((name) => new URL(name, core))) {
    if (bundle.code.includes(JSON.stringify(fileURLToPath(url)))) await import(url.href);
  }
  return kept.during(() => runBundle(bundle));
}

export async function loadVariant(bundle: Bundle, kept: KeptMemory): Promise<Solver> {
  const { exported, declared } = await runMeasured(bundle, kept);
  for (const scope of [exported, Object(exported.default), declared]) {
    const kind = VARIANT_KINDS.find((name) => typeof scope[name] === "function");
    if (kind) return SOLVERS[kind](scope[kind]);
  }
  const sole = exported.default;
  if (typeof sole !== "function") throw new Error("found no function named oreRun or findCycle");
  return SOLVERS[sole.length >= 2 && sole.name !== "oreRun" ? "findCycle" : "oreRun"](sole as () => unknown);
}
