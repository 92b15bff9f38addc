import { counting } from "../cycles/counting.ts";
import { cost } from "./cost.ts";
import { type Floor, gridOf, startPose } from "./floor.ts";
import { DEFAULT_MAX_STEPS } from "./run.ts";
import { scratchCopy } from "./scratch.ts";
import { type CartStrategy, runStrategy } from "./strategies.ts";

/** The steps a strategy evaluates on a floor, and the most states it keeps at once. */
export function countCost(floor: Floor, strategy: CartStrategy): { steps: number; held: number } {
  const grid = gridOf(floor);
  cost.steps = 0;
  cost.held = 0;
  runStrategy(strategy, scratchCopy(grid), startPose(grid, undefined), DEFAULT_MAX_STEPS, (cart) =>
    counting(cart, cost),
  );
  return { ...cost };
}
