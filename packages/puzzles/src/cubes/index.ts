import { type Cubes, generateCubes, solveCubes } from "@orecart/core/cubes";
import { COLOURS } from "@orecart/core/internal";
import { definePuzzle, parseWhole } from "@orecart/core/puzzle";
import { tidyGames } from "@orecart/core/text";

const USUAL_BAG = "red=12,green=13,blue=14";

export const cubes = definePuzzle<{ bag: Cubes }>({
  name: "cubes",
  title: "Cube Games",
  statement: async () => (await import("./statement.md?raw")).default,
  noun: "game list",
  answers: ["part1", "part2"],
  options: {
    bag: { description: `the bag for part1 (default: ${USUAL_BAG})`, value: "list", parse: parseBag },
  },

  solve: solveCubes,
  tidy: tidyGames,
  checksRows: true,
  resembles: (text) => /^Game \d+: \d/.test(text),

  fullSizeCases: async () => (await import("./suite.ts")).fullSizeCases(),
  generate({ seed, height, width }) {
    if (width !== undefined) throw new Error("a list of games has no --width; --height sets how many games");
    return generateCubes({ seed, games: height });
  },
  drawing: async () => (await import("./drawing.ts")).drawing,
  cases: async () => (await import("./suite.ts")).searchCases(1),
  weights: {
    games: 30,
    limits: 25,
    missing_colours: 15,
    ids: 15,
    few_possible: 10,
    large_counts: 5,
    "full-size": 20,
  },
  mistakes: async () => (await import("./mistakes.ts")).mistakes,
  grading: async () => (await import("./suite.ts")).grading,
});

function parseBag(text: string): Cubes {
  const pairs = text.split(",").map((pair) => pair.split("=").map((part) => part.trim().toLowerCase()));
  const [red, green, blue] = COLOURS.map((colour) => {
    const pair = pairs.find(([name]) => name === colour);
    if (pair?.length === 2 && pairs.length === COLOURS.length) return parseWhole(0)(pair[1]);
    throw new Error(`Expected each colour once, as in ${USUAL_BAG}.`);
  });
  return { red, green, blue };
}
