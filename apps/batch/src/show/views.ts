/** For each puzzle, what its picture needs beyond the row that `score` gives. */
import { type Cubes, parseGames } from "@orecart/core/cubes";
import { load, tilt } from "@orecart/core/dish";
import { DEFAULT_BAG, DEFAULT_SPINS, part2Limits, rowsAfterSpins, SHORT_RUNS } from "@orecart/core/internal";
import { findRoute } from "@orecart/core/route";
import type { View } from "@orecart/report/terminal";
import type { Row } from "../pipeline/job.ts";
import { runOf } from "./run-of.ts";

type Options = { puzzle: string; spins?: string | number; bag?: Cubes; minRun?: number; maxRun?: number };

export const VIEWS: Record<string, (rows: string[], row: Row, options: Options) => View> = {
  cart: (rows, row) => ({ puzzle: "cart", rows, run: runOf(row) }),

  dish(rows, row, options) {
    const spins = BigInt(options.spins ?? DEFAULT_SPINS);
    const loop =
      row.loop_start === undefined
        ? undefined
        : { start: Number(row.loop_start), length: Number(row.loop_length) };
    const fewest = loop
      ? loop.start + Number((spins - BigInt(loop.start)) % BigInt(loop.length))
      : Number(spins);
    const [before, tilted, spun] = [rows, tilt(rows, "north"), rowsAfterSpins(rows, fewest)].map((stage) => ({
      rows: stage,
      load: load(stage),
    }));
    return { puzzle: "dish", before, tilted, spun, spins, loop };
  },

  cubes(rows, row, { bag = DEFAULT_BAG }) {
    const games = parseGames(rows).map(({ id, smallestBag: most }) => ({
      id,
      most,
      fits: most.red <= bag.red && most.green <= bag.green && most.blue <= bag.blue,
    }));
    return { puzzle: "cubes", bag, games, part1: Number(row.part1), part2: Number(row.part2) };
  },

  route(rows, _, options) {
    const routes = [SHORT_RUNS, part2Limits(options)].map((limits) => ({
      ...limits,
      found: findRoute(rows, limits),
    }));
    return { puzzle: "route", rows, routes };
  },
};
