/** Who runs on what, in a race of loop detection. */
import { CART_STRATEGIES, type CartStrategy } from "@orecart/core";
import { CYCLE_STRATEGIES } from "@orecart/core/cycles";
import type { Fault, Rejection } from "@orecart/report/bench";
import { type AdmissionTest, admit } from "./admission.ts";
import { type Contender, identifyVariants, isFile, numbered, requireKnown } from "./contenders.ts";
import { Heat, type Lane } from "./heat.ts";
import { faultOf, VARIANT_KINDS, type VariantKind } from "./measure/protocol.ts";
import type { RaceOptions } from "./options.ts";
import {
  admissionCases,
  buildWorkloads,
  keyedCases,
  MAIN_WORKLOADS,
  QUICK_WORKLOADS,
  SWEEP,
  WORKLOAD_NAMES,
} from "./workloads/catalogue.ts";
import { type Case, cycleCase, type Workload } from "./workloads/input.ts";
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
/** A sequence that returns to its first state, on which a finder can set itself up. */
const RING = cycleCase(
  { kind: "counter", last: 9, target: 0 },
  { outcome: "loop", loopStart: 0, loopLength: 10 },
);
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
  const own = floors && (await ownFloors(floors, options.split));
  const workloads = [
    ...(own?.workloads ?? []),
    ...(await ownSequences(files, timeout)),
    ...buildWorkloads(names, seed),
  ];

  const onlyOwn = workloads.every(({ source }) => source);
  const { admitted, rejected } = await admit(variants, admissionTestOf(seed, onlyOwn), timeout);
  const uncounted = options.gate === "steps" && admitted.find(({ kind }) => kind === "oreRun");
  if (uncounted)
    throw new Error(
      `--gate steps cannot count inside an oreRun such as ${uncounted.identity.contender}; gate it on time`,
    );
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
  return { heats, rejected, skippedFloors: own?.skipped };
}

/**
 * A finder may be right only for some systems, as one that waits for the first state to return is for reversible ones.
 * So if it runs on `onlyOwn` sequences, those alone decide whether it is right.
 */
function admissionTestOf(seed: number, onlyOwn: boolean): AdmissionTest {
  const casesByKind: Partial<Record<VariantKind, Case[]>> = {};
  return {
    declared: VARIANT_KINDS,
    async check(variant, process) {
      const check = (cases: Case[]) => process.ask("take", cases).then(() => process.ask("check"));
      const kind = (await process.ask("load", { variant })) as VariantKind;
      casesByKind[kind] ??= admissionCases(kind, seed);
      const cases = casesByKind[kind];
      if (kind !== "findCycle" || !onlyOwn) await check(cases);
      else if (await faultOf(() => check(cases)))
        return { entry: { variant }, kind, setUpCase: RING, isOnlyForOwn: true };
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
