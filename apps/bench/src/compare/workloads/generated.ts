import { type FloorKind, generateFloor } from "@orecart/core";
import { generateDish } from "@orecart/core/dish";
import { type Random, randomBelow, seededRandom } from "@orecart/core/puzzle";
import type { Input } from "./input.ts";

function several<T extends Input>(seed: number, count: number, make: (random: Random) => T): T[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => make(random));
}

export function floors(
  seed: number,
  count: number,
  kind: FloorKind,
  height: number,
  width = height,
): Input[] {
  return several(seed, count, (random) => ({
    kind: "floor",
    rows: generateFloor({ seed: randomBelow(random, 2 ** 32), kind, height, width }),
  }));
}

export function mappings(seed: number, count: number, size: number): Extract<Input, { kind: "mapping" }>[] {
  return several(seed, count, (random) => ({ kind: "mapping", salt: randomBelow(random, 2 ** 30), size }));
}

export function dishes(seed: number, count: number, side: number): Input[] {
  return several(seed, count, (random) => ({
    kind: "dish",
    rows: generateDish({ seed: randomBelow(random, 2 ** 32), height: side, width: side }),
  }));
}
