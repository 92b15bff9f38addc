import { solveDish } from "@orecart/core/dish";
import type { Mistake, NamedMistake, Rows } from "@orecart/core/puzzle";
import { isOblong } from "../generated-cases.ts";
import { type Flaws, flawedDish, inLoopAfter, LENGTH_BY_LOAD, lastLoads, SPINS } from "./flawed-dish.ts";

/** Makes a wrong solver for each way of making one mistake. */
const variantsOf = (named: NamedMistake & Pick<Mistake, "onlyOn">, ...variants: Flaws[]): Mistake[] =>
  variants.map((flaws) => ({ ...named, solve: (rows) => flawedDish(rows, flaws) }));

/** Whether a dish has at most nine squares, settles into one state, or is in its loop from the very start. */
export function isTiny(rows: Rows): boolean {
  const { loopStart = 0, loopLength = 1 } = solveDish(rows);
  return rows.length * rows[0].length <= 9 || loopLength === 1 || loopStart === 0;
}

export const mistakes: Mistake[] = [
  ...variantsOf(
    {
      id: "assumes-square",
      name: "it assumes a square dish",
      advice: "Keep the height and the width apart, in every loop, rotation and load.",
      onlyOn: isOblong,
    },
    { weigh: (row, rows) => rows[0].length - row },
  ),
  {
    id: "tiny-dish",
    name: "it has no answer for a tiny dish, or one that settles",
    advice:
      "A dish may repeat after a single spin, or from the very first. A loop can start at spin 0 and be 1 long.",
    solve: (rows) => (isTiny(rows) ? { part1: solveDish(rows).part1 } : solveDish(rows)),
    onlyOn: isTiny,
  },
  ...variantsOf(
    {
      id: "spin-short",
      name: "the load is that of one spin too few",
      advice:
        "Decide whether your count is of the spins already made, and use that count in the remainder too.",
    },
    { spin: () => SPINS - 1 },
  ),
  ...variantsOf(
    {
      id: "spin-over",
      name: "the load is that of one spin too many",
      advice: "The dish as given is spin 0. If your list starts after the first spin, index 0 is spin 1.",
    },
    { spin: () => SPINS + 1 },
  ),
  ...variantsOf(
    {
      id: "loop-from-start",
      name: "the loop is taken to begin at the first spin",
      advice: "Take off the spins before the loop begins, find the remainder of the rest, and add them back.",
    },
    { spin: (_, length) => SPINS % length },
    { spin: (start, length) => start + (SPINS % length) },
  ),
  ...variantsOf(
    {
      id: "stops-at-repeat",
      name: "it stops at the first repeat",
      advice:
        "Finding the loop is half of the work. Go on to the place in it where spin 1,000,000,000 falls.",
    },
    { spin: (start) => start },
  ),
  ...variantsOf(
    {
      id: "thousand-spins",
      name: "it makes 1,000 spins in place of 1,000,000,000",
      advice: "That gives the same load only for some lengths of loop. Find the loop and skip ahead.",
    },
    { spin: () => 1000 },
  ),
  ...variantsOf(
    {
      id: "load-as-state",
      name: "two dishes with the same load are taken for the same",
      advice: "Different dishes can have the same load. Look for a repeat of the whole dish.",
    },
    lastLoads(1),
    LENGTH_BY_LOAD,
  ),
  ...variantsOf(
    {
      id: "loads-as-loop",
      name: "a repeat of the last few loads is taken for the loop",
      advice:
        "Loads can repeat for many spins while the rocks still move. Look for a repeat of the whole dish.",
    },
    ...[2, 3, 4, 5].map(lastLoads),
  ),
  ...variantsOf(
    {
      id: "loop-assumed-early",
      name: "the loop is taken to have begun after a fixed number of spins",
      advice: "No number of spins is enough for every dish. Spin until a dish comes that you have seen.",
    },
    ...[50, 100].map(inLoopAfter),
  ),
  ...variantsOf(
    {
      id: "short-memory",
      name: "only the last few dishes are remembered",
      advice: "A loop can be of any length. Remember every dish, with the spin at which you saw it.",
    },
    { memory: 20 },
  ),
  ...variantsOf(
    {
      id: "spin-order",
      name: "the tilts of a spin are in the wrong order",
      advice: "A spin is north, west, south, east. If you rotate the dish between tilts, turn it clockwise.",
    },
    { order: "NESW" },
    { order: "NSWE" },
  ),
  ...variantsOf(
    {
      id: "tilt-before-load",
      name: "the dish is tilted north again before the last load",
      advice: "Part 2 measures the load as the last spin leaves the dish, with no further tilt.",
    },
    { lastTilt: "N" },
  ),
  ...variantsOf(
    {
      id: "load-rows",
      name: "the rows are weighed wrongly",
      advice: "A rock in the bottom row weighs 1, and one in the top row weighs the number of rows.",
    },
    { weigh: (row) => row + 1 },
    { weigh: (row, rows) => rows.length - row - 1 },
    { weigh: (row, rows) => rows.length - row + 1 },
  ),
  ...variantsOf(
    {
      id: "rolls-one-square",
      name: "a rock rolls only one square",
      advice: "A rock rolls until it meets the edge, a fixed rock or another rock that has stopped.",
    },
    { roll: (line) => line.replace(/\.(O+)/g, "$1.") },
  ),
];
