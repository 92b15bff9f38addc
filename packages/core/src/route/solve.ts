import { OrecartError } from "../error.ts";
import { wholeNumber } from "../options.ts";
import { lowerBounds } from "./lower-bound.ts";
import { readMap } from "./map.ts";
import { type RunLimits, search } from "./search.ts";

/** The least costs, or -1 where there is no route. */
export type RouteAnswer = { part1: number; part2: number };

/** `path` holds every square in order, the start and the goal included. */
export type Route = { cost: number; path: { row: number; col: number }[] };

const SHORT_RUNS: RunLimits = { minRun: 1, maxRun: 3 };
const LONG_RUNS: RunLimits = { minRun: 4, maxRun: 10 };

/** `part1` has runs of 1 to 3 squares. `part2` has runs of 4 to 10, unless `options` says otherwise. */
export function solveRoute(input: string | readonly string[], options?: Partial<RunLimits>): RouteAnswer {
  const limits = part2Limits(options);
  const map = readMap(input);
  const bounds = lowerBounds(map);
  return {
    part1: search(map, bounds, SHORT_RUNS)?.cost ?? -1,
    part2: search(map, bounds, limits)?.cost ?? -1,
  };
}

/** One of the cheapest routes, or undefined if there is none. `maxRun` may be `Infinity`. */
export function findRoute(input: string | readonly string[], limits: RunLimits): Route | undefined {
  const checked = checkLimits(limits?.minRun, limits?.maxRun);
  const map = readMap(input);
  const found = search(map, lowerBounds(map), checked);
  if (found === undefined) return undefined;
  let row = 0;
  let col = 0;
  const path = [{ row, col }];
  for (const turn of found.turns) {
    const toRow = Math.floor(turn / map.stride) - 1;
    const toCol = turn % map.stride;
    while (row !== toRow || col !== toCol) {
      row += Math.sign(toRow - row);
      col += Math.sign(toCol - col);
      path.push({ row, col });
    }
  }
  return { cost: found.cost, path };
}

export function part2Limits(options: Partial<RunLimits> | undefined): RunLimits {
  return checkLimits(options?.minRun ?? LONG_RUNS.minRun, options?.maxRun ?? LONG_RUNS.maxRun);
}

function checkLimits(least: unknown, most: unknown): RunLimits {
  const minRun = wholeNumber("minRun", least, 1);
  const maxRun = most === Number.POSITIVE_INFINITY ? most : wholeNumber("maxRun", most, 1);
  if (minRun <= maxRun) return { minRun, maxRun };
  throw new OrecartError("bad-option", `maxRun is ${maxRun}; expected at least minRun, which is ${minRun}`);
}
