import { generateDish, solveDish } from "@orecart/core/dish";
import { type Case, type Grading, type Rows, randomBelow, seededRandom } from "@orecart/core/puzzle";
import { distinctive, drawnCases } from "../drawn-cases.ts";
import { flawedDish } from "./flawed-dish.ts";

/** Nearly every loop that turns up by chance is as far round after 1,000 spins as after 1,000,000,000. This one is not. */
const ODD_LOOP = [
  "O#..#.O..O#...",
  "##.O.O.#...O#.",
  "#O##......#.O.",
  ".OO##O#O.#OO#.",
  ".#..OO..O##...",
  "...#.O....#O..",
  ".O..O#.#....#O",
  "#.#..OO..O#...",
  ".OOO..#.#...OO",
  "O#...O.#..OO#.",
  ".OO.O##.O..O#.",
  ".#..O.##..#OO#",
  "....#...##..O.",
  "#..O#.#..OO#O.",
];

/** The same seed always gives the same dishes. */
export function searchCases(seed: number): Case[] {
  const random = seededRandom(seed);
  const dish =
    (height: number, width = height) =>
    () =>
      generateDish({ seed: randomBelow(random, 2 ** 31), height, width });
  const isNew = distinctive((rows) => [solveDish(rows).part1, Number(solveDish(rows).part2)]);
  const loadAfter = (rows: Rows, spins: number) => solveDish(rows, { spins }).part2;
  /** Its load changes from spin to spin, in a loop of at least `least` that does not begin at once. */
  const turns = (least: number) => (rows: Rows) => {
    const { loopStart = 0, loopLength = 0, part2 } = solveDish(rows);
    const isShort = loopStart + loopLength <= 60;
    return (
      loopStart > 1 &&
      loopLength >= least &&
      isShort &&
      [1e9 - 1, 1e9 + 1].every((spins) => loadAfter(rows, spins) !== part2)
    );
  };
  const fools = (flaws: Parameters<typeof flawedDish>[1]) => (rows: Rows) =>
    turns(5)(rows) && flawedDish(rows, flaws).part2 !== solveDish(rows).part2;
  const given = (...rows: string[]) => ({ draw: () => rows });

  return drawnCases({
    square: [
      ...[7, 8, 9, 10].map((side) => ({
        draw: dish(side),
        wanted: (rows: Rows) => turns(3)(rows) && isNew(rows),
        sample: true,
      })),
      ...[5, 6, 6, 11].map((side) => ({ draw: dish(side), wanted: turns(2) })),
    ],
    long_loops: [
      { draw: dish(10), wanted: fools({ key: (_, load) => String(load) }) },
      { draw: dish(10), wanted: fools({ spin: (_, length) => 1e9 % length }) },
      { draw: dish(12), wanted: turns(7) },
      given(...ODD_LOOP),
    ],
    oblong: [
      [4, 6],
      [6, 4],
      [5, 9],
      [9, 5],
      [8, 11],
      [11, 8],
    ].map(([height, width]) => ({ draw: dish(height, width), wanted: turns(2) })),
    tiny: [
      given("O"),
      given("..", ".."),
      given("..", "O."),
      given("#.", ".O"),
      given("OO", "OO"),
      given(".#.", "O.O", ".O#"),
      { draw: dish(5), wanted: (rows) => solveDish(rows).loopLength === 1 && solveDish(rows).part1 > 9 },
    ],
  });
}

export const grading: Grading = { search: searchCases, clues: ["2023", "14", "dish", "parabolic"] };
