import {
  CART_STRATEGIES,
  type CartStrategy,
  FLOOR_KINDS,
  type FloorKind,
  generateFloor,
  parseFloor,
  type Run,
  simulate,
} from "@orecart/core";
import { simulateBytes } from "@orecart/core/internal";
import { type Answer, definePuzzle, parseChoice } from "@orecart/core/puzzle";
import { maxSteps } from "../max-steps.ts";
import { GROUPS } from "./suite/groups.ts";

export const cart = definePuzzle<{ strict: boolean; strategy: CartStrategy; maxSteps: number }>({
  name: "cart",
  title: "The Runaway Ore Cart",
  statement: async () => (await import("./statement.md?raw")).default,
  noun: "floor",
  answers: ["score"],
  columns: ["ore", "steps", "loop_start", "loop_length"],
  options: {
    strict: { description: "hold floors to the puzzle's 12 × 12 and 6 switches", keepsAnswers: true },
    strategy: {
      description: `how to detect loops: ${CART_STRATEGIES.join(", ")}`,
      value: "name",
      keepsAnswers: true,
      parse: parseChoice(CART_STRATEGIES),
    },
    maxSteps,
  },

  solve: (rows, options) => answerOf(simulate(parseFloor(rows, options), options)),
  solveBytes(bytes, options) {
    const run = simulateBytes(bytes, options);
    return run && answerOf(run);
  },
  squares: "S.*#/\\T",
  checksRows: true,
  resembles: (text) => /^[\s.*#/\\T]*S[\s.*#/\\T]*$/.test(text),

  kinds: FLOOR_KINDS,
  generate: (options) => generateFloor({ ...options, kind: options.kind as FloorKind | undefined }),
  runs: {
    endings: { leave: "to leave", loop: "to close its loop" },
    note: "Steps until the cart leaves or first repeats a state.",
    of: ({ steps, loop_start, loop_length }) =>
      steps === undefined
        ? { ending: "loop", steps: Number(loop_start) + Number(loop_length) }
        : { ending: "leave", steps: Number(steps) },
  },
  drawing: async () => (await import("./drawing/index.ts")).drawing,
  entry: "oreRun",
  cases: async () => (await import("./suite/cases.ts")).casesOf(),
  weights: GROUPS,
  mistakes: async () => (await import("./grading.ts")).mistakes,
  grading: async () => (await import("./grading.ts")).grading,
});

function answerOf(run: Run): Answer {
  if (run.outcome === "exit") return { score: run.score, ore: run.ore, steps: run.steps };
  if (run.outcome === "loop")
    return { score: -1, ore: run.ore, loop_start: run.loopStart, loop_length: run.loopLength };
  const message = `the cart neither left nor repeated a state in ${run.steps} steps; raise the limit with --max-steps`;
  return { status: "undecided", steps: run.steps, message };
}
