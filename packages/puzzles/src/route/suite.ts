import { type Case, type Grading, type Rows, randomBelow, seededRandom } from "@orecart/core/puzzle";
import { generateRoute, type RunLimits, solveRoute } from "@orecart/core/route";
import { distinctive, generatedCases } from "../generated-cases.ts";
import { BOUND_BY_DISTANCE, COLLIDING, type Flaws, flawedRoute } from "./flawed-route.ts";

/** What the puzzle's page says of some cases. */
const SHOWN = {
  "square-1": {
    note: "Short runs let the wagon weave between the dear squares. With runs of at least 4, it has few routes to choose from.",
  },
  "starts-1": { title: "the best start is to the south" },
  "straight-runs-1": { title: "the last run must be long enough" },
  "detours-2": { title: "the best route turns back" },
  "oblong-1": { title: "wider than it is tall" },
};

/**
 * Whether a solution can be expected to handle this map. The original puzzle says nothing of zeros, or of a map
 * too small to have a route.
 */
function isFair(rows: Rows, limits?: Partial<RunLimits>): boolean {
  return (
    Math.min(rows.length, rows[0].length) >= 5 &&
    !rows.join("").includes("0") &&
    solveRoute(rows, limits).part2 >= 0
  );
}

/** Generates the suite, which is always the same for the same seed. */
export function searchCases(seed: number): Case[] {
  const random = seededRandom(seed);
  const grid = (height: number, width: number, digit: (row: number, col: number) => number) => () =>
    Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, col) => digit(row, col)).join(""),
    );
  const map = (height: number, width = height) => grid(height, width, () => 1 + randomBelow(random, 9));
  /** Makes maps that cost 1 along a road through these corners, and 7 to 9 everywhere else. */
  const road = (...corners: number[][]) => {
    const isBetween = (value: number, a: number, b: number) => (value - a) * (value - b) <= 0;
    const isOn = (row: number, col: number) =>
      corners
        .slice(1)
        .some(([r, c], at) => isBetween(row, corners[at][0], r) && isBetween(col, corners[at][1], c));
    const [lastRow, lastCol] = corners[corners.length - 1];
    return grid(lastRow + 1, lastCol + 1, (row, col) => (isOn(row, col) ? 1 : 7 + randomBelow(random, 3)));
  };
  const catches = (part: "part1" | "part2", flaws: Flaws) => (rows: Rows) =>
    flawedRoute(rows, flaws)[part] !== solveRoute(rows)[part];
  const isNew = distinctive((rows) => [solveRoute(rows).part1, solveRoute(rows).part2]);

  return generatedCases(
    {
      square: [
        ...[6, 6, 7, 7].map((side) => ({ generate: map(side), wanted: isNew, sample: true })),
        ...[5, 8, 10].map((side) => ({ generate: map(side) })),
      ],
      starts: [
        ...[0, 1].map((heading) => ({
          generate: map(6),
          wanted: (rows: Rows) =>
            catches("part1", { starts: [heading] })(rows) && catches("part2", { starts: [heading] })(rows),
        })),
        { generate: map(8), wanted: catches("part2", { firstRun: 1 }) },
      ],
      straight_runs: [
        { generate: map(6), wanted: catches("part2", { stopsAnywhere: true }) },
        { generate: map(8), wanted: catches("part2", { least: -1 }) },
        { generate: road([0, 0], [0, 10], [10, 10]), wanted: catches("part2", { most: -1 }) },
        { generate: road([0, 0], [11, 0], [11, 11]), wanted: catches("part2", { most: 1 }) },
      ],
      detours: [
        { generate: road([0, 0], [0, 5], [5, 5]), wanted: catches("part1", { reverses: true }) },
        {
          generate: road([0, 0], [0, 3], [2, 3], [2, 1], [5, 1], [5, 4], [6, 4], [6, 6]),
          wanted: catches("part1", { headings: [0, 1] }),
        },
        {
          generate: road([0, 0], [6, 0], [6, 4], [1, 4], [1, 8], [8, 8]),
          wanted: catches("part2", { headings: [0, 1] }),
        },
        {
          generate: grid(5, 22, () => 8 + randomBelow(random, 2)),
          wanted: catches("part2", BOUND_BY_DISTANCE),
        },
      ],
      oblong: [map(5, 7), map(7, 5), map(5, 13), map(13, 5), map(6, 9)].map((generate) => ({
        generate,
        wanted: (rows: Rows) => isFair(rows),
      })),
      keys: [
        { generate: map(8), wanted: catches("part2", COLLIDING.byAxis) },
        // Only one map in a hundred catches a run that is kept in three bits, so this one is not searched for again.
        { generate: () => ["97473847147", "85315729188", "23926266259", "46874494616", "29619818459"] },
        { generate: map(5, 24), wanted: catches("part1", COLLIDING.byJoining) },
      ],
    },
    SHOWN,
  );
}

export const grading: Grading = { isFair, search: searchCases, clues: ["2023", "17", "crucible", "route"] };

/**
 * Generates two maps of the original puzzle's size, 141 × 141. Two are enough, since each may take a Python
 * solution half a minute.
 */
export function fullSizeCases(): Case[] {
  return [1, 2].map((seed, index) => ({
    id: `full-size-${index + 1}`,
    group: "full-size",
    rows: generateRoute({ seed }),
  }));
}
