import {
  CART_STRATEGIES,
  type CartStrategy,
  FLOOR_KINDS,
  type FloorKind,
  generateFloor,
  parseFloor,
  simulate,
} from "@orecart/core";
import { DEFAULT_MAX_STEPS, SQUARES } from "@orecart/core/internal";
import { tidyGrid } from "@orecart/core/text";
import { oneOf } from "../flag-values.ts";
import { grouped, printable } from "../terminal/print.ts";
import { maxStepsFlag } from "./max-steps.ts";
import type { Puzzle } from "./puzzle.ts";

/** Enough for every legal floor. */
const HURRIED_STEPS = 36_864;

export const cart: Puzzle<{ strategy?: CartStrategy; maxSteps?: number; strict?: boolean }> = {
  name: "cart",
  noun: "floor",
  columns: ["score", "ore", "steps", "loop_start", "loop_length"],
  answers: ["score"],
  flags: [
    { flag: "--strict", description: "hold floors to the puzzle's 12 × 12 and 6 switches" },
    {
      flag: "--strategy <name>",
      description: `how to detect loops: ${CART_STRATEGIES.join(", ")}`,
      parse: oneOf(CART_STRATEGIES),
    },
    maxStepsFlag,
  ],

  solve(input, { strategy, strict, maxSteps: budget = DEFAULT_MAX_STEPS }, hurry) {
    const maxSteps = hurry ? Math.min(budget, HURRIED_STEPS) : budget;
    const run = simulate(parseFloor(input, { strict }), { strategy, maxSteps });
    if (run.outcome === "exit") return { score: run.score, ore: run.ore, steps: run.steps };
    if (run.outcome === "loop")
      return { score: -1, ore: run.ore, loop_start: run.loopStart, loop_length: run.loopLength };
    if (maxSteps < budget) return undefined;
    const message = `the cart neither left nor repeated a state in ${run.steps} steps; raise the limit with --max-steps`;
    return { status: "undecided", steps: run.steps, message };
  },
  tidy: (text) => tidyGrid(text, SQUARES),
  resembles: (text) => /^[\s.*#/\\T]*S[\s.*#/\\T]*$/.test(text),

  kinds: FLOOR_KINDS,
  generate: (options) => generateFloor({ ...options, kind: options.kind as FloorKind | undefined }),
  summarise() {
    let exits = 0;
    let loops = 0;
    let longest = { steps: -1, file: "", loops: false };
    return {
      add(row) {
        const steps = Number(row.steps ?? Number(row.loop_start) + Number(row.loop_length));
        if (row.steps === undefined) loops++;
        else exits++;
        if (steps > longest.steps)
          longest = { steps, file: String(row.file), loops: row.steps === undefined };
      },
      lines: () => [
        `runs      ${grouped(exits)} leave, ${grouped(loops)} loop`,
        `longest   ${grouped(longest.steps)} steps ${longest.loops ? "to close its loop" : "to leave"}: ${printable(longest.file)}`,
      ],
    };
  },
};
