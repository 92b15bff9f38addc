import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { CART_STRATEGIES, type CartStrategy } from "@orecart/core";
import { CYCLE_STRATEGIES } from "@orecart/core/cycles";
import type { Rejection } from "@orecart/report/bench";
import { type Entry, Failure, type VariantKind } from "./trial/protocol.ts";
import { TrialProcess } from "./trial/trial-process.ts";
import { entranceExam } from "./workloads/catalogue.ts";
import type { Workload } from "./workloads/input.ts";

export type Contender = { name: string; entry: Entry; kind?: VariantKind };

export function requireKnown(noun: string, names: string[], known: readonly string[]): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new Error(`found no ${noun} named ${JSON.stringify(unknown)}; expected one of ${known.join(", ")}`);
}

/** A name given twice runs twice, as `brent` and `brent#2`, which shows the noise. */
export function listContenders(strategies: string[], files: string[]): Contender[] {
  requireKnown("strategy", strategies, CART_STRATEGIES);
  const missing = files.find((file) => !statSync(file, { throwIfNoEntry: false })?.isFile());
  if (missing !== undefined)
    throw new Error(`${missing} is not a file; expected a variant in TypeScript or JavaScript`);
  const all = [
    ...strategies.map((name) => ({ name, entry: { strategy: name as CartStrategy } })),
    ...files.map((file) => ({ name: basename(file), entry: { file: resolve(file) } })),
  ];
  return all.map(({ name, entry }, index) => {
    const earlier = all.slice(0, index).filter((other) => other.name === name).length;
    return { name: earlier === 0 ? name : `${name}#${earlier + 1}`, entry };
  });
}

/** Loads a variant and checks it on every input of its kind, whatever is going to be timed. */
export async function admit(
  contender: Contender,
  seed: number,
  timeoutSeconds: number,
): Promise<Contender | Rejection> {
  const { name, entry } = contender;
  if (!("file" in entry)) return contender;
  const process = new TrialProcess(timeoutSeconds);
  try {
    const kind = (await process.ask("load", entry, timeoutSeconds)) as VariantKind;
    await process.ask("take", entranceExam(kind, seed).cases);
    await process.ask("check");
    return { name, entry, kind };
  } catch (error) {
    if (error instanceof Failure) return { contender: name, file: entry.file, ...error.fault };
    throw error;
  } finally {
    await process.end();
  }
}

/** An `oreRun` need not find where a loop starts, so the library's own runs beside it as its equal. */
export const LIBRARY_ORE_RUN: Contender = { name: "oreRun", entry: { library: "oreRun" }, kind: "oreRun" };

export function canEnter({ entry, kind }: Contender, { cases }: Workload): boolean {
  const input = cases[0].input.kind;
  if (input === "floor") return true;
  if ("strategy" in entry) return CYCLE_STRATEGIES.some((name) => name === entry.strategy);
  return kind === "findCycle" && input === "mapping";
}
