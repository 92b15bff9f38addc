import { generateDish, solveDish } from "@orecart/core/dish";
import { type Case, type Grading, type Rows, randomBelow, seededRandom } from "@orecart/core/puzzle";
import { distinctive, generatedCases } from "../generated-cases.ts";
import { flawedDish, lastLoads } from "./flawed-dish.ts";
import {
  CATCHES_THOUSAND_SPINS,
  HAS_A_LONG_LOOP,
  LOOPS_LATE,
  REPEATS_A_LOAD_IN_ITS_LOOP,
  REPEATS_ITS_LOADS,
} from "./rare-dishes.ts";

/** What the puzzle's page says of some cases. */
const SHOWN = {
  "square-1": {
    note: "One tilt to the north raises the load. Spinning soon brings back a dish that was seen before, and from then on the same few repeat.",
  },
  "long-loops-3": { title: "a loop of many spins" },
  "oblong-1": { title: "wider than it is tall" },
  "oblong-2": { title: "taller than it is wide" },
  "tiny-2": { title: "no rocks at all" },
  "tiny-6": { title: "fixed rocks stop the round ones" },
};

/** Generates the suite, which is always the same for the same seed. */
export function searchCases(seed: number): Case[] {
  const random = seededRandom(seed);
  const dish =
    (height: number, width = height) =>
    () =>
      generateDish({ seed: randomBelow(random, 2 ** 31), height, width });
  const isNew = distinctive((rows) => [solveDish(rows).part1, Number(solveDish(rows).part2)]);
  const loadAfter = (rows: Rows, spins: number) => solveDish(rows, { spins }).part2;
  /**
   * Accepts a dish whose loop is at least `least` spins long, starts after spin 1 and closes within 60 spins. One
   * spin too few or too many must also change its answer.
   */
  const hasLoopOf = (least: number) => (rows: Rows) => {
    const { loopStart = 0, loopLength = 0, part2 } = solveDish(rows);
    const isShort = loopStart + loopLength <= 60;
    return (
      loopStart > 1 &&
      loopLength >= least &&
      isShort &&
      [1e9 - 1, 1e9 + 1].every((spins) => loadAfter(rows, spins) !== part2)
    );
  };
  const catches = (flaws: Parameters<typeof flawedDish>[1]) => (rows: Rows) =>
    hasLoopOf(5)(rows) && flawedDish(rows, flaws).part2 !== solveDish(rows).part2;
  const given = (...rows: string[]) => ({ generate: () => rows });

  return generatedCases(
    {
      square: [
        ...[7, 8, 9, 10].map((side) => ({
          generate: dish(side),
          wanted: (rows: Rows) => hasLoopOf(3)(rows) && isNew(rows),
          sample: true,
        })),
        ...[5, 6, 6, 11].map((side) => ({ generate: dish(side), wanted: hasLoopOf(2) })),
      ],
      long_loops: [
        { generate: dish(10), wanted: catches(lastLoads(1)) },
        { generate: dish(10), wanted: catches({ spin: (_, length) => 1e9 % length }) },
        { generate: dish(12), wanted: hasLoopOf(7) },
        ...[
          CATCHES_THOUSAND_SPINS,
          REPEATS_ITS_LOADS,
          REPEATS_A_LOAD_IN_ITS_LOOP,
          HAS_A_LONG_LOOP,
          LOOPS_LATE,
        ].map((rows) => given(...rows)),
      ],
      oblong: [
        [4, 6],
        [6, 4],
        [5, 9],
        [9, 5],
        [8, 11],
        [11, 8],
      ].map(([height, width]) => ({ generate: dish(height, width), wanted: hasLoopOf(2) })),
      tiny: [
        given("O"),
        given("..", ".."),
        given("..", "O."),
        given("#.", ".O"),
        given("OO", "OO"),
        given(".#.", "O.O", ".O#"),
        {
          generate: dish(5),
          wanted: (rows) => solveDish(rows).loopLength === 1 && solveDish(rows).part1 > 9,
        },
      ],
    },
    SHOWN,
  );
}

export const grading: Grading = { search: searchCases, clues: ["2023", "14", "dish", "parabolic"] };

/**
 * Generates two dishes of the original puzzle's size, 100 × 100. With these seeds they repeat within 130 spins,
 * in loops of 56 and 70.
 */
export function fullSizeCases(): Case[] {
  return [1, 3].map((seed, index) => ({
    id: `full-size-${index + 1}`,
    group: "full-size",
    rows: generateDish({ seed }),
  }));
}
