import { oneOf, stepBudget } from "../options.ts";
import { type Floor, gridOf, startPose } from "./floor.ts";
import { type Cart, DEFAULT_MAX_STEPS, type Run } from "./run.ts";
import { scratchCopy } from "./scratch.ts";
import { CART_STRATEGIES, type CartStrategy, runStrategy } from "./strategies.ts";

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
  const strategy =
    options?.strategy === undefined ? "auto" : oneOf("strategy", options.strategy, CART_STRATEGIES);
  const maxSteps = stepBudget(options?.maxSteps, DEFAULT_MAX_STEPS);
  const from = startPose(grid, options?.start);
  return runStrategy(strategy, scratchCopy(grid), from, maxSteps);
}
