/** Who runs on what, in a race of loop detection. */
import { CART_STRATEGIES, type CartStrategy } from "@orecart/core";
import { CYCLE_STRATEGIES } from "@orecart/core/cycles";
import type { Fault, Rejection } from "@orecart/report/bench";
import { type AdmissionTest, admit } from "./admission.ts";
import { type Contender, identifyVariants, isFile, numbered, requireKnown } from "./contenders.ts";
import { Heat, type Lane } from "./heat.ts";
import type { RaceOptions } from "./options.ts";
import { warn } from "./output/terminal.ts";
import { faultOf, VARIANT_KINDS, type VariantKind } from "./trial/protocol.ts";
import {
  admissionCases,
  buildWorkloads,
  keyedCases,
  MAIN_WORKLOADS,
  QUICK_WORKLOADS,
  SWEEP,
  WORKLOAD_NAMES,
} from "./workloads/catalogue.ts";
import type { Case, Workload } from "./workloads/input.ts";
import { ownFloors } from "./workloads/own-floors.ts";
import { ownSequences } from "./workloads/own-sequences.ts";

export type LineUp = { heats: Heat[]; rejected: Rejection[]; skippedFloors?: number; puzzle?: string };

/** An `oreRun` need not find where a loop starts, so the library's own runs beside it as its equal. */
const LIBRARY_ORE_RUN: Contender = {
  identity: { contender: "oreRun" },
  entry: { library: "oreRun" },
  kind: "oreRun",
};

const TOO_LARGE: Fault = {
  status: "skipped",
  message: "beyond the puzzle's limits; --large runs it here too",
};
const NEEDS_KEY = "these states must be compared by key; write findCycle(initial, next, { key })";

export async function lineUp(options: RaceOptions): Promise<LineUp> {
  const { floors, seed, timeout, strategy: strategies = [...CART_STRATEGIES] } = options;
  requireKnown("strategy", strategies, CART_STRATEGIES);
  const variants = identifyVariants(options.variant ?? [], [...CART_STRATEGIES, "oreRun"]);
  const everything = options.quick ? QUICK_WORKLOADS : [...MAIN_WORKLOADS, SWEEP];
  const asked = options.workload ?? (floors ? [] : everything);
  const files = asked.filter((name) => !WORKLOAD_NAMES.includes(name) && isFile(name));
  const names = asked.filter((name) => !files.includes(name));
  requireKnown("workload", names, WORKLOAD_NAMES, ", or a file");
  let skippedFloors = 0;
  const skip = (name: string, reason: string) => {
    skippedFloors++;
    warn(`skipped ${name}: ${reason}`);
  };
  const workloads = [
    ...(floors ? await ownFloors(floors, skip) : []),
    ...(await ownSequences(files, timeout)),
    ...buildWorkloads(names, seed),
  ];

  const { admitted, rejected } = await admit(variants, admissionTestOf(seed), timeout);
  const contenders: Contender[] = [
    ...numbered(strategies).map((contender, index) => ({
      identity: { contender },
      entry: { strategy: strategies[index] as CartStrategy },
    })),
    ...admitted,
  ];
  const library = admitted.some(({ kind }) => kind === "oreRun") ? [LIBRARY_ORE_RUN] : [];
  const heats = workloads
    .map((workload) => {
      const lanes = [...contenders, ...library].flatMap((contender) => laneOf(contender, workload, options));
      return new Heat(workload, lanes, timeout);
    })
    .filter(({ lanes }) => lanes.length > 0);

  const idle = contenders.find(
    (contender) => !heats.some((heat) => heat.has(contender)) && (options.strategy || contender.kind),
  );
  if (idle)
    throw new Error(
      `${idle.identity.contender} can run on none of these workloads; add one with floors, such as typical`,
    );
  return { heats, rejected, skippedFloors };
}

function admissionTestOf(seed: number): AdmissionTest {
  const casesByKind: Partial<Record<VariantKind, Case[]>> = {};
  return {
    declared: VARIANT_KINDS,
    async check(variant, process) {
      const check = (cases: Case[]) => process.ask("take", cases).then(() => process.ask("check"));
      const kind = (await process.ask("load", { variant })) as VariantKind;
      casesByKind[kind] ??= admissionCases(kind, seed);
      await check(casesByKind[kind]);
      const ignoresKey = kind === "findCycle" && !!(await faultOf(() => check(keyedCases())));
      return { entry: { variant }, kind, setUpCase: casesByKind[kind][0], ignoresKey };
    },
  };
}

function laneOf(contender: Contender, workload: Workload, options: RaceOptions): Lane[] {
  const { entry, kind, ignoresKey } = contender;
  const lane = (fault?: Fault) => [{ contender, samples: [], fault }];
  if (workload.cases[0].input.kind === "floor") {
    const isAskedFor = options.large || options.workload?.includes(workload.name);
    if (kind !== "oreRun" || !workload.isLarge || isAskedFor) return lane();
    return contender === LIBRARY_ORE_RUN ? [] : lane(TOO_LARGE);
  }
  if ("strategy" in entry) return CYCLE_STRATEGIES.some((name) => name === entry.strategy) ? lane() : [];
  if (kind !== "findCycle") return [];
  if (!ignoresKey || !workload.comparedBy) return lane();
  return lane({ status: workload.source ? "error" : "skipped", message: NEEDS_KEY });
}
