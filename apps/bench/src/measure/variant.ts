/** Runs a user's file as trusted code, in this process and at full speed. */
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Bundle, findEntryFunction, type Loaded, runBundle } from "@orecart/loader";
import { type Adapter, findCycleAdapter, oreRunAdapter } from "./adapter.ts";
import type { KeptMemory } from "./memory.ts";
import { VARIANT_KINDS, type VariantKind } from "./protocol.ts";

const ADAPTERS = { oreRun: oreRunAdapter, findCycle: findCycleAdapter };

/** Importing @orecart/core is not held against a user's file, as it is not against the strategies. */
export async function runMeasured(bundle: Bundle, kept: KeptMemory): Promise<Loaded> {
  const core = new URL("core/", import.meta.url);
  for (const url of readdirSync(core).map((name) => new URL(name, core))) {
    if (bundle.code.includes(JSON.stringify(fileURLToPath(url)))) await import(url.href);
  }
  return kept.during(() => runBundle(bundle));
}

export async function loadVariant(bundle: Bundle, kept: KeptMemory): Promise<Adapter> {
  const found = findEntryFunction(await runMeasured(bundle, kept), VARIANT_KINDS);
  if (!found) throw new Error("found no function named oreRun or findCycle");
  // A default export has no name to go by, but a findCycle takes at least two arguments.
  const { call, name = call.length >= 2 && call.name !== "oreRun" ? "findCycle" : "oreRun" } = found;
  return ADAPTERS[name as VariantKind](call);
}
