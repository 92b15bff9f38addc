import { LONG_RUNS, ROUTE_SQUARES } from "@orecart/core/internal";
import { generateRoute, type RunLimits, solveRoute } from "@orecart/core/route";
import { tidyGrid } from "@orecart/core/text";
import { wholeNumber } from "../flag-values.ts";
import type { Puzzle } from "./puzzle.ts";

export const route: Puzzle<Partial<RunLimits>> = {
  name: "route",
  noun: "map",
  columns: ["part1", "part2"],
  answers: ["part1", "part2"],
  flags: [
    {
      flag: "--min-run <n>",
      description: `the shortest straight run in part2 (default: ${LONG_RUNS.minRun})`,
      parse: wholeNumber(1),
    },
    {
      flag: "--max-run <n>",
      description: `the longest straight run in part2 (default: ${LONG_RUNS.maxRun})`,
      parse: wholeNumber(1),
    },
  ],
  check({ minRun = LONG_RUNS.minRun, maxRun = LONG_RUNS.maxRun }) {
    if (minRun <= maxRun) return;
    throw new Error(
      `--min-run is ${minRun} and --max-run is ${maxRun}; give a --max-run of at least --min-run`,
    );
  },

  solve: (input, { minRun, maxRun }) => solveRoute(input, { minRun, maxRun }),
  tidy: (text) => tidyGrid(text, ROUTE_SQUARES),
  resembles: (text) => /^\d{2}/.test(text) && !/[^\d\n]/.test(text),

  kinds: [],
  generate: generateRoute,
};
