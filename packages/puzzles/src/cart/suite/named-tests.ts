import type { Case } from "@orecart/core/puzzle";

/** What the cart's page says of some floors. The key is a floor's rows, with a space between them. */
export const NAMED_TESTS: Record<string, Pick<Case, "title" | "sample" | "note"> | undefined> = {
  "S.*.*": {
    title: "rolls straight out, with its ore",
    sample: true,
    note: "The cart rolls east over two ore, and leaves by the right edge.",
  },
  "./*\\ S/.*": { title: "turns at both kinds of mirror" },
  "/\\.. ST*. \\/..": {
    title: "a switch turns left, and then right",
    sample: true,
    note: "The switch sends the cart left, to the north. The mirrors take it round, and it comes back to the switch from the south. This time it turns right, to the east, and leaves over the ore.",
  },
  "*.S.*#": { title: "a track used twice is no loop" },
  "#S*# ...*": {
    title: "trapped with ore is still -1",
    sample: true,
    note: "The cart takes one ore, and then shuttles between the two buffers for ever. It never leaves, so the ore does not count.",
  },
  "#S# ...": { title: "trapped between two buffers" },
  "S\\*T .T.T": { title: "each switch keeps its own tally" },
};
