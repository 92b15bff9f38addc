import { type Cubes, generateCubes, solveCubes } from "@orecart/core/cubes";
import { COLOURS } from "@orecart/core/internal";
import { tidyGames } from "@orecart/core/text";
import { wholeNumber } from "../flag-values.ts";
import type { Puzzle } from "./puzzle.ts";

const USUAL_BAG = "red=12,green=13,blue=14";

export const cubes: Puzzle<{ bag?: Cubes }> = {
  name: "cubes",
  noun: "game list",
  columns: ["part1", "part2"],
  answers: ["part1", "part2"],
  flags: [
    { flag: "--bag <list>", description: `the bag for part1 (default: ${USUAL_BAG})`, parse: parseBag },
  ],

  solve: (input, { bag }) => solveCubes(input, { bag }),
  tidy: tidyGames,
  resembles: (text) => /^Game \d+: \d/.test(text),

  kinds: [],
  generate({ seed, height, width }) {
    if (width !== undefined) throw new Error("a list of games has no --width; --height sets how many games");
    return generateCubes({ seed, games: height });
  },
};

function parseBag(text: string): Cubes {
  const pairs = text.split(",").map((pair) => pair.split("=").map((part) => part.trim().toLowerCase()));
  const [red, green, blue] = COLOURS.map((colour) => {
    const pair = pairs.find(([name]) => name === colour);
    if (pair?.length === 2 && pairs.length === COLOURS.length) return wholeNumber(0)(pair[1]);
    throw new Error(`Expected each colour once, as in ${USUAL_BAG}.`);
  });
  return { red, green, blue };
}
