import { conclude } from "../cycles/conclude.ts";
import { DEFAULT_MAX_STATES, DETECTORS } from "../cycles/detectors.ts";
import type { Sequence, Sighting } from "../cycles/sequence.ts";
import { OrecartError } from "../error.ts";
import { runAuto, runSwitchGraph } from "./auto.ts";
import { bitmap } from "./bitmap.ts";
import type { CartSequence } from "./cart-sequence.ts";
import { spend } from "./cost.ts";
import type { Grid } from "./grid.ts";
import { MOST_PACKED_STATES, PackedCart, packedStates } from "./packed-cart.ts";
import { exited, looped, type Run } from "./run.ts";
import { stepBound } from "./step-bound.ts";
import { WideCart } from "./wide-cart.ts";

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

/** Lets the bench count the steps of a sequence without slowing anyone else's. */
export type Watch = <S>(sequence: CartSequence<S>) => Sequence<S, S>;

/** Runs the cart under one strategy. It writes to `grid`. */
export function runStrategy(
  strategy: CartStrategy,
  grid: Grid,
  from: number,
  maxSteps: number,
  watch?: Watch,
): Run {
  if (strategy === "auto") return runAuto(grid, from, maxSteps);
  if (strategy === "switch-graph") return runSwitchGraph(grid, from, maxSteps);

  if (strategy === "bitmap" || strategy === "step-bound") {
    const cart = packedCart(strategy, grid, from);
    const sequence = watch?.(cart) ?? cart;
    const sighting =
      strategy === "bitmap"
        ? bitmap(sequence, packedStates(grid), maxSteps)
        : stepBound(sequence, grid.height * grid.width * 4 * (1 << grid.switches), maxSteps);
    return toRun(cart, sequence, sighting, maxSteps);
  }

  const cart: CartSequence<unknown> =
    packedStates(grid) <= MOST_PACKED_STATES ? new PackedCart(grid, from) : new WideCart(grid, from);
  const sequence = watch?.(cart) ?? cart;
  const limits = { maxSteps, stopAt: Infinity, maxStates: DEFAULT_MAX_STATES };
  return toRun(cart, sequence, DETECTORS[strategy](sequence, limits), maxSteps);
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

function toRun<S>(
  cart: CartSequence<S>,
  sequence: Sequence<S>,
  sighting: Sighting<S>,
  maxSteps: number,
): Run {
  spend(0, sighting.held);
  const cycle = conclude(sequence, sighting, maxSteps);
  if (cycle.outcome === "loop") return looped(cart.ore, cycle.loopStart, cycle.loopLength, maxSteps);
  return cycle.outcome === "exit" ? exited(cart.ore, cycle.steps, maxSteps) : cycle;
}
