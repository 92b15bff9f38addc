import { type Case, type Grading, type Rows, randomBelow, seededRandom } from "@orecart/core/puzzle";
import { solveRoute } from "@orecart/core/route";
import { distinctive, drawnCases } from "../drawn-cases.ts";
import { type Flaws, flawedRoute } from "./flawed-route.ts";

/** The original puzzle says nothing of zeros, or of a map too small to have a route. */
function isFair(rows: Rows): boolean {
  return (
    Math.min(rows.length, rows[0].length) >= 5 && !rows.join("").includes("0") && solveRoute(rows).part2 >= 0
  );
}

/** The same seed always gives the same maps. */
export function searchCases(seed: number): Case[] {
  const random = seededRandom(seed);
  const grid = (height: number, width: number, digit: (row: number, col: number) => number) => () =>
    Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, col) => digit(row, col)).join(""),
    );
  const map = (height: number, width = height) => grid(height, width, () => 1 + randomBelow(random, 9));
  /** Cheap along a road, which is given by its corners, and dear beside it. */
  const road = (...corners: number[][]) => {
    const isBetween = (value: number, a: number, b: number) => (value - a) * (value - b) <= 0;
    const isOn = (row: number, col: number) =>
      corners
        .slice(1)
        .some(([r, c], at) => isBetween(row, corners[at][0], r) && isBetween(col, corners[at][1], c));
    const [lastRow, lastCol] = corners[corners.length - 1];
    return grid(lastRow + 1, lastCol + 1, (row, col) => (isOn(row, col) ? 1 : 7 + randomBelow(random, 3)));
  };
  const fools = (part: "part1" | "part2", flaws: Flaws) => (rows: Rows) =>
    flawedRoute(rows, flaws)[part] !== solveRoute(rows)[part];
  const isNew = distinctive((rows) => [solveRoute(rows).part1, solveRoute(rows).part2]);

  return drawnCases({
    square: [
      ...[6, 6, 7, 7].map((side) => ({ draw: map(side), wanted: isNew, sample: true })),
      ...[5, 8, 10].map((side) => ({ draw: map(side) })),
    ],
    starts: [
      ...[0, 1].map((heading) => ({
        draw: map(6),
        wanted: (rows: Rows) =>
          fools("part1", { starts: [heading] })(rows) && fools("part2", { starts: [heading] })(rows),
      })),
      { draw: map(8), wanted: fools("part2", { firstRun: 1 }) },
    ],
    straight_runs: [
      { draw: map(6), wanted: fools("part2", { stopsAnywhere: true }) },
      { draw: map(8), wanted: fools("part2", { least: -1 }) },
      { draw: road([0, 0], [0, 10], [10, 10]), wanted: fools("part2", { most: -1 }) },
      { draw: road([0, 0], [11, 0], [11, 11]), wanted: fools("part2", { most: 1 }) },
    ],
    detours: [
      { draw: road([0, 0], [0, 5], [5, 5]), wanted: fools("part1", { reverses: true }) },
      {
        draw: road([0, 0], [0, 3], [2, 3], [2, 1], [5, 1], [5, 4], [6, 4], [6, 6]),
        wanted: fools("part1", { headings: [0, 1] }),
      },
      {
        draw: road([0, 0], [6, 0], [6, 4], [1, 4], [1, 8], [8, 8]),
        wanted: fools("part2", { headings: [0, 1] }),
      },
    ],
    oblong: [map(5, 7), map(7, 5), map(5, 13), map(13, 5), map(6, 9)].map((draw) => ({
      draw,
      wanted: isFair,
    })),
  });
}

export const grading: Grading = { isFair, search: searchCases, clues: ["2023", "17", "crucible", "route"] };
