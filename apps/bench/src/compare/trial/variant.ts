/** Loads a user's file as trusted code, in this process and at full speed. */
import { bundleFile, runBundle } from "@orecart/loader";
import type { VariantKind } from "./protocol.ts";

export type Variant = { kind: VariantKind; solve: (...args: unknown[]) => unknown };

const KINDS: VariantKind[] = ["oreRun", "findCycle"];

export async function loadVariant(file: string): Promise<Variant> {
  const { exported, declared } = await runBundle(await bundleFile(file, KINDS));
  for (const scope of [exported, Object(exported.default), declared]) {
    const kind = KINDS.find((name) => typeof scope[name] === "function");
    if (kind) return { kind, solve: scope[kind] as Variant["solve"] };
  }
  const sole = exported.default;
  if (typeof sole !== "function") throw new Error("found no function named oreRun or findCycle");
  return {
    kind: sole.length >= 2 && sole.name !== "oreRun" ? "findCycle" : "oreRun",
    solve: sole as Variant["solve"],
  };
}
