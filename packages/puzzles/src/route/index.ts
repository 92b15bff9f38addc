import { LONG_RUNS } from "@orecart/core/internal";
import { definePuzzle, parseWhole } from "@orecart/core/puzzle";
import { generateRoute, type RunLimits, solveRoute } from "@orecart/core/route";

const runOption = (which: string, usual: number) => ({
  description: `the ${which} straight run in part2 (default: ${usual})`,
  value: "n",
  parse: parseWhole(1),
});

export const route = definePuzzle<RunLimits>({
  name: "route",
  title: "The Constrained Route",
  statement: async () => (await import("./statement.md?raw")).default,
  noun: "map",
  answers: ["part1", "part2"],
  options: {
    minRun: runOption("shortest", LONG_RUNS.minRun),
    maxRun: runOption("longest", LONG_RUNS.maxRun),
  },
  check({ minRun = LONG_RUNS.minRun, maxRun = LONG_RUNS.maxRun }) {
    if (minRun <= maxRun) return;
    throw new Error(
      `--min-run is ${minRun} and --max-run is ${maxRun}; give a --max-run of at least --min-run`,
    );
  },

  solve: solveRoute,
  squares: "0123456789",
  checksRows: true,
  resembles: (text) => /^\d{2}/.test(text) && !/[^\d\n]/.test(text),

  fullSizeCases: async () => (await import("./suite.ts")).fullSizeCases(),
  generate: generateRoute,
  drawing: async () => (await import("./drawing.ts")).drawing,
  cases: async () => (await import("./suite.ts")).searchCases(1),
  weights: { square: 20, starts: 15, straight_runs: 25, detours: 20, oblong: 15, keys: 5, "full-size": 20 },
  mistakes: async () => (await import("./mistakes.ts")).mistakes,
  grading: async () => (await import("./suite.ts")).grading,
});
