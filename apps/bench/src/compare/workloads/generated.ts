import { type FloorKind, generateFloor } from "@orecart/core";
import { generateDish } from "@orecart/core/dish";
import { type Random, randomBelow, seededRandom } from "@orecart/core/puzzle";
import type { BuiltInInput } from "./input.ts";

/** The mappings behind the table of calls. */
export const DETECTION_MAPPINGS = 2000;
export const DETECTION_BITS = 16;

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
