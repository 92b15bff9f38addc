import { dishes, floors, mappings, solved } from "./generated.ts";
import type { BuiltInInput, Case, Workload } from "./input.ts";
import known from "./known-floors.json";

type Recipe = Omit<Workload, "cases"> & { inputs(seed: number): BuiltInInput[] };

const asFloors = (list: string[][]) => list.map((rows): BuiltInInput => ({ kind: "floor", rows }));

const RECIPES: Recipe[] = [
  { name: "typical", description: "random 12 × 12 floors", inputs: (seed) => floors(seed, 1000, "open", 12) },
  {
    name: "long-tails",
    description: "legal floors that run long before a short loop",
    inputs: () => asFloors(known.longTails),
  },
  { name: "longest", description: "the longest known legal floors", inputs: () => asFloors(known.longest) },
  {
    name: "large",
    description: "128 × 128 floors with about 1,600 switches",
    isLarge: true,
    inputs: (seed) => floors(seed, 8, "large", 128),
  },
  {
    name: "dense",
    description: "64 × 64 floors, nearly half switches",
    isLarge: true,
    inputs: (seed) => floors(seed, 8, "switch-heavy", 64),
  },
  {
    name: "mappings",
    description: "random mappings on 2^20 states",
    inputs: (seed) => mappings(seed, 50, 2 ** 20),
  },
  {
    name: "dish",
    description: "spins of 50 × 50 reflector dishes",
    comparedBy: ["key"],
    inputs: (seed) => dishes(seed, 4, 50),
  },
  ...[16, 64, 256].map((side) => ({
    name: `floors-${side}`,
    description: `${side} × ${side} floors, a tenth switches`,
    isLarge: true,
    sweep: { name: "floors", size: side * side },
    inputs: (seed: number) => floors(seed, 2048 / side, "large", side),
  })),
  ...[10, 18, 26].map((bits) => ({
    name: `mappings-${bits}`,
    description: `random mappings on 2^${bits} states`,
    sweep: { name: "mappings", size: 2 ** bits },
    inputs: (seed: number) => mappings(seed, 2 ** (10 - (bits - 2) / 4), 2 ** bits),
  })),
];

export const SWEEP = "sweep";
export const MAIN_WORKLOADS = RECIPES.filter(({ sweep }) => !sweep).map(({ name }) => name);
export const QUICK_WORKLOADS = ["typical", "longest", "large", "mappings", "dish"];
export const WORKLOAD_NAMES = [
  ...MAIN_WORKLOADS,
  SWEEP,
  ...RECIPES.filter(({ sweep }) => sweep).map(({ name }) => name),
];

export function buildWorkloads(names: string[], seed: number): Workload[] {
  return RECIPES.filter(({ name, sweep }) => names.includes(name) || (sweep && names.includes(SWEEP))).map(
    ({ inputs, ...workload }) => ({ ...workload, cases: inputs(seed).map(solved) }),
  );
}

/** What a variant must get right before it is timed on anything, the simplest inputs first. */
export function admissionCases(kind: "oreRun" | "findCycle", seed: number): Case[] {
  const inputs = kind === "oreRun" ? legalFloors(seed) : [...counters(), ...mappings(seed, 50, 2 ** 20)];
  return inputs.map(solved);
}

/** What a `findCycle` gets right only if it compares states by their key. */
export function keyedCases(): Case[] {
  return [0, 3, undefined].map((target) => solved({ kind: "counter", last: 7, target, isBoxed: true }));
}

function legalFloors(seed: number): BuiltInInput[] {
  const shapes = [
    [1, 4],
    [4, 1],
    [2, 3],
    [4, 4],
    [5, 8],
    [9, 6],
    [12, 12],
  ];
  const kinds = ["open", "walled", "mirror-heavy"] as const;
  return [
    ...asFloors(known.edgeCases),
    ...shapes.flatMap(([height, width]) => kinds.flatMap((kind) => floors(seed, 100, kind, height, width))),
    ...RECIPES.filter(({ isLarge }) => !isLarge)
      .flatMap(({ inputs }) => inputs(seed))
      .filter(({ kind }) => kind === "floor"),
  ];
}

function counters(): BuiltInInput[] {
  return [0, 1, 2, 3, 7, 8, 64, 1000, 100_000].flatMap((last) =>
    [...new Set([0, last >> 1, last, undefined])].map(
      (target): BuiltInInput => ({ kind: "counter", last, target }),
    ),
  );
}
