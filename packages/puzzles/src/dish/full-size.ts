import { generateDish } from "@orecart/core/dish";
import type { Case } from "@orecart/core/puzzle";

/** 100 × 100. With these seeds the spins repeat within 130, in loops of 56 and 70. */
export const cases: Case[] = [1, 3].map((seed, index) => ({
  id: `full-size-${index + 1}`,
  group: "full-size",
  rows: generateDish({ seed }),
}));
