import { generateDish, OrecartError, solveDish } from "@orecart/core/dish";
import { DISH_SQUARES } from "@orecart/core/internal";
import { tidyGrid } from "@orecart/core/text";
import { maxStepsFlag } from "./max-steps.ts";
import type { Puzzle } from "./puzzle.ts";

/** Enough for most dishes that are small enough to be tried in a hurry. */
const HURRIED_SPINS = 300;

/** `spins` is in decimal digits, since JSON has no bigint. */
export const dish: Puzzle<{ spins?: string; maxSteps?: number }> = {
  name: "dish",
  noun: "dish",
  columns: ["part1", "part2", "loop_start", "loop_length"],
  answers: ["part1", "part2"],
  flags: [
    { flag: "--spins <n>", description: "how many spins part2 takes (default: 1e9)", parse: parseSpins },
    maxStepsFlag,
  ],

  solve(input, { spins, maxSteps }, hurry) {
    const isCutShort = hurry && (maxSteps === undefined || maxSteps > HURRIED_SPINS);
    try {
      const { part1, part2, loopStart, loopLength } = solveDish(input, {
        spins: spins === undefined ? undefined : BigInt(spins),
        maxSteps: isCutShort ? HURRIED_SPINS : maxSteps,
      });
      return { part1, part2, loop_start: loopStart, loop_length: loopLength };
    } catch (error) {
      if (!(error instanceof OrecartError) || error.code !== "undecided") throw error;
      if (isCutShort) return undefined;
      return { status: "undecided", message: error.message.replace("maxSteps", "--max-steps") };
    }
  },
  tidy: (text) => tidyGrid(text, DISH_SQUARES),
  resembles: (text) => text.includes("O") && !/[^O.#\n]/.test(text),

  kinds: [],
  generate: generateDish,
};

function parseSpins(text: string): string {
  const [, digits, exponent = 0] = /^(\d[\d_]*)(?:e(\d{1,3}))?$/.exec(text) ?? [];
  if (digits === undefined) throw new Error("Expected a whole number, such as 0, 1000 or 1e18.");
  return String(BigInt(digits.replaceAll("_", "")) * 10n ** BigInt(exponent));
}
