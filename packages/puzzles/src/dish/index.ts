import { generateDish, OrecartError, solveDish } from "@orecart/core/dish";
import { definePuzzle } from "@orecart/core/puzzle";
import { maxSteps } from "../max-steps.ts";

/** The `spins` option is kept as a string of decimal digits, since JSON has no bigint. */
export const dish = definePuzzle<{ spins: string; maxSteps: number }>({
  name: "dish",
  title: "The Reflector Dish",
  statement: async () => (await import("./statement.md?raw")).default,
  noun: "dish",
  answers: ["part1", "part2"],
  columns: ["loop_start", "loop_length"],
  options: {
    spins: { description: "how many spins part2 takes (default: 1e9)", value: "n", parse: parseSpins },
    maxSteps,
  },

  solve(rows, { spins, maxSteps }) {
    try {
      const { part1, part2, loopStart, loopLength } = solveDish(rows, {
        spins: spins === undefined ? undefined : BigInt(spins),
        maxSteps,
      });
      return { part1, part2, loop_start: loopStart, loop_length: loopLength };
    } catch (error) {
      if (!(error instanceof OrecartError) || error.code !== "undecided") throw error;
      return { status: "undecided", message: error.message.replace("maxSteps", "--max-steps") };
    }
  },
  squares: ".O#",
  checksRows: true,
  resembles: (text) => text.includes("O") && !/[^O.#\n]/.test(text),

  fullSizeCases: async () => (await import("./suite.ts")).fullSizeCases(),
  generate: generateDish,
  drawing: async () => (await import("./drawing/index.ts")).drawing,
  cases: async () => (await import("./suite.ts")).searchCases(1),
  weights: { square: 35, long_loops: 25, oblong: 25, tiny: 15, "full-size": 20 },
  mistakes: async () => (await import("./mistakes.ts")).mistakes,
  grading: async () => (await import("./suite.ts")).grading,
});

function parseSpins(text: string): string {
  const [, digits, exponent = 0] = /^(\d[\d_]*)(?:e(\d{1,3}))?$/.exec(text) ?? [];
  if (digits === undefined) throw new Error("Expected a whole number, such as 0, 1000 or 1e18.");
  return String(BigInt(digits.replaceAll("_", "")) * 10n ** BigInt(exponent));
}
