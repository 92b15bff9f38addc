/** Seeded inputs, and the answers that every contender must give on them. */
import { type FloorKind, generateFloor, parseFloor, simulate } from "@orecart/core";
import { type Cycle, findCycle } from "@orecart/core/cycles";
import { generateDish } from "@orecart/core/dish";
import { type Random, randomBelow, seededRandom } from "@orecart/core/puzzle";
import { type BuiltInInput, type Case, cycleCase, numberSequence, spinSequence } from "./input.ts";

function several<T extends BuiltInInput>(seed: number, count: number, make: (random: Random) => T): T[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => make(random));
}

export function floors(
  seed: number,
  count: number,
  kind: FloorKind,
  height: number,
  width = height,
): BuiltInInput[] {
  return several(seed, count, (random) => ({
    kind: "floor",
    rows: generateFloor({ seed: randomBelow(random, 2 ** 32), kind, height, width }),
  }));
}

export function mappings(
  seed: number,
  count: number,
  size: number,
): Extract<BuiltInInput, { kind: "mapping" }>[] {
  return several(seed, count, (random) => ({ kind: "mapping", salt: randomBelow(random, 2 ** 30), size }));
}

export function dishes(seed: number, count: number, side: number): BuiltInInput[] {
  return several(seed, count, (random) => ({
    kind: "dish",
    rows: generateDish({ seed: randomBelow(random, 2 ** 32), height: side, width: side }),
  }));
}

/** An input with the answer every contender must give, from the simplest method that can hold it. */
export function solved(input: BuiltInInput): Case {
  if (input.kind === "floor")
    return cycleCase(input, simulate(parseFloor(input.rows), { strategy: "brent" }));
  if (input.kind !== "dish") return cycleCase(input, rememberAll(numberSequence(input)));
  const { initial, next, comparison } = spinSequence(input.rows);
  return cycleCase(input, findCycle(initial, next, { ...comparison, strategy: "hash-set" }));
}

function rememberAll(next: (state: number) => number | undefined): Cycle {
  const seen = new Map<number, number>();
  for (let state: number | undefined = 0; state !== undefined; state = next(state)) {
    const loopStart = seen.get(state);
    if (loopStart !== undefined) return { outcome: "loop", loopStart, loopLength: seen.size - loopStart };
    seen.set(state, seen.size);
  }
  return { outcome: "exit", steps: seen.size - 1 };
}
