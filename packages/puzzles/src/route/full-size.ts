import type { Case } from "@orecart/core/puzzle";
import { generateRoute } from "@orecart/core/route";

/** 141 × 141. Two are enough, since each may cost Python half a minute. */
export const cases: Case[] = [1, 2].map((seed, index) => ({
  id: `full-size-${index + 1}`,
  group: "full-size",
  rows: generateRoute({ seed }),
}));
