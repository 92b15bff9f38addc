import { conclude } from "../cycles/conclude.ts";
import { DEFAULT_MAX_STATES, DETECTORS } from "../cycles/detectors.ts";
import type { Detection, Sequence } from "../cycles/sequence.ts";
import { OrecartError } from "../error.ts";
import { runAuto, switchGraph } from "./auto.ts";
import { bitmap } from "./bitmap.ts";
import {
  type CartSequence,
  MOST_PACKED_STATES,
  PackedCart,
  packedStates,
  WideCart,
} from "./cart-sequence.ts";
import type { Grid } from "./grid.ts";
import { exited, looped, type Run } from "./run.ts";
import { stepBound } from "./step-bound.ts";
import { WALKER } from "./track.ts";

export const CART_STRATEGIES = [
  "auto",
  "hash-set",
  "floyd",
  "brent",
  "gosper",
  "nivasch",
  "nivasch-multi",
  "sedgewick",
  "bitmap",
  "step-bound",
  "switch-graph",
] as const;
export type CartStrategy = (typeof CART_STRATEGIES)[number];

/** The strategies that know the cart only as a sequence of states. */
type SequenceStrategy = Exclude<CartStrategy, "auto" | "switch-graph">;

/** Runs the cart under one strategy. It writes to `grid`. */
export function runStrategy(strategy: CartStrategy, grid: Grid, from: number, maxSteps: number): Run {
  if (strategy === "auto") return runAuto(grid, from, maxSteps);
  if (strategy === "switch-graph") return switchGraph(WALKER, grid, from, maxSteps).run;
  const cart = cartFor(strategy, grid, from);
  const cycle = conclude(cart, detect(strategy, cart, grid, maxSteps), maxSteps);
  if (cycle.outcome === "loop") return looped(cart.ore, cycle.loopStart, cycle.loopLength, maxSteps);
  return cycle.outcome === "exit" ? exited(cart.ore, cycle.steps, maxSteps) : cycle;
}

export function cartFor(strategy: SequenceStrategy, grid: Grid, from: number): CartSequence<unknown> {
  const isPacked =
    strategy === "bitmap" || strategy === "step-bound" || packedStates(grid) <= MOST_PACKED_STATES;
  return isPacked ? packedCart(strategy, grid, from) : new WideCart(grid, from);
}

/**
 * Runs one strategy's search. `states` must come from `cartFor` with the same strategy, because `bitmap` and
 * `step-bound` need states that are numbers.
 */
export function detect(
  strategy: SequenceStrategy,
  states: Sequence<unknown>,
  grid: Grid,
  maxSteps: number,
): Detection<unknown> {
  if (strategy === "bitmap") return bitmap(states as Sequence<number>, packedStates(grid), maxSteps);
  if (strategy === "step-bound") {
    return stepBound(
      states as Sequence<number>,
      grid.height * grid.width * 4 * (1 << grid.switches),
      maxSteps,
    );
  }
  return DETECTORS[strategy](states, { maxSteps, stopAt: Infinity, maxStates: DEFAULT_MAX_STATES });
}

/** The run as a sequence of small integers, for a strategy that can work with nothing else. */
export function packedCart(strategy: string, grid: Grid, from: number): PackedCart {
  if (packedStates(grid) <= MOST_PACKED_STATES) return new PackedCart(grid, from);
  const { height, width, switches } = grid;
  const floor = `${height} × ${width} squares with ${switches} ${switches === 1 ? "switch" : "switches"}`;
  throw new OrecartError(
    "does-not-fit",
    `${strategy} cannot fit this floor: ${floor} have more than its 2^30 states; try auto`,
  );
}
