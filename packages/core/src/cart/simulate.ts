import { oneOf, stepBudget } from "../options.ts";
import { runAuto } from "./auto.ts";
import { type Floor, gridOf, startPose } from "./floor.ts";
import { type Cart, DEFAULT_MAX_STEPS, type Run } from "./run.ts";
import { scratchCopy } from "./scratch.ts";

export const CART_STRATEGIES = ["auto"] as const;
export type CartStrategy = (typeof CART_STRATEGIES)[number];

export type SimulateOptions = {
  strategy?: CartStrategy;
  /** A run is decided exactly when its `steps`, or `loopStart + loopLength`, is at most this. */
  maxSteps?: number;
  /** Where the cart begins instead of on `S`. That square does not act. */
  start?: Cart;
};

/** Runs the cart until it leaves, repeats a state or passes the budget. */
export function simulate(floor: Floor, options?: SimulateOptions): Run {
  const grid = gridOf(floor);
  if (options?.strategy !== undefined) oneOf("strategy", options.strategy, CART_STRATEGIES);
  const maxSteps = stepBudget(options?.maxSteps, DEFAULT_MAX_STEPS);
  const from = startPose(grid, options?.start);
  return runAuto(scratchCopy(grid), from, maxSteps);
}
