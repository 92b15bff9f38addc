import { OrecartError } from "../error.ts";
import { wholeNumber } from "../options.ts";
import { type RunLimits, readMap } from "./map.ts";
import { type Position, pathOf } from "./path.ts";
import { searchOf } from "./search.ts";

/** The least costs, or -1 where there is no route. */
export type RouteAnswer = { part1: number; part2: number };

/** `path` holds every square in order, the start and the goal included. */
export type Route = { cost: number; path: Position[] };

export const SHORT_RUNS: RunLimits = { minRun: 1, maxRun: 3 };
export const LONG_RUNS: RunLimits = { minRun: 4, maxRun: 10 };

/** `part1` has runs of 1 to 3 squares. `part2` has runs of 4 to 10, unless `options` says otherwise. */
export function solveRoute(input: string | readonly string[], options?: Partial<RunLimits>): RouteAnswer {
  const limits = part2Limits(options);
  const search = searchOf(readMap(input));
  return { part1: search(SHORT_RUNS)?.cost ?? -1, part2: search(limits)?.cost ?? -1 };
}

/** One of the cheapest routes, or undefined if there is none. `maxRun` may be `Infinity`. */
export function findRoute(input: string | readonly string[], limits: RunLimits): Route | undefined {
  const checked = checkLimits(limits?.minRun, limits?.maxRun);
  const map = readMap(input);
  const found = searchOf(map)(checked);
  return found && { cost: found.cost, path: pathOf(map, checked, found) };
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
