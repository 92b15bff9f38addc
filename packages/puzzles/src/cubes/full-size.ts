import { generateCubes } from "@orecart/core/cubes";
import type { Case } from "@orecart/core/puzzle";

/** 100 games each. */
export const cases: Case[] = [1, 2].map((seed, index) => ({
  id: `full-size-${index + 1}`,
  group: "full-size",
  rows: generateCubes({ seed }),
}));
