/** Counts a strategy's steps by giving it a walker or a sequence that keeps a tally, so that timed code counts nothing. */
import { conclude } from "../cycles/conclude.ts";
import { counting } from "../cycles/counting.ts";
import { autoEngine, switchGraph } from "./auto.ts";
import { bitmapBytes } from "./bitmap.ts";
import { FEW_SWITCHES, fewSwitchBytes } from "./few-switches.ts";
import { type Floor, gridOf, startPose } from "./floor.ts";
import { advance } from "./movement.ts";
import { DEFAULT_MAX_STEPS } from "./run.ts";
import { scratchCopy } from "./scratch.ts";
import { type CartStrategy, cartFor, detect } from "./strategies.ts";
import { track, type Walker, walkTrack } from "./track.ts";

/** The squares a strategy walks and the tracks it jumps on a floor, and the most states it keeps at once. */
export function countCost(floor: Floor, strategy: CartStrategy): { steps: number; held: number } {
  const grid = scratchCopy(gridOf(floor));
  const from = startPose(grid, undefined);
  const tally = { steps: 0 };
  if (strategy === "auto" || strategy === "switch-graph") {
    const engine = strategy === "auto" ? autoEngine : switchGraph;
    const { moves, held } = engine(countingWalker(tally), grid, from, DEFAULT_MAX_STEPS);
    return { steps: tally.steps + moves, held };
  }
  const states = counting(cartFor(strategy, grid, from), tally);
  const detection = detect(strategy, states, grid, DEFAULT_MAX_STEPS);
  conclude(states, detection, DEFAULT_MAX_STEPS);
  return { steps: tally.steps, held: detection.held };
}

/** The tables that a strategy has from the moment it is imported, which watching the heap cannot assign to it. */
export function tableBytes({ switches }: Floor, strategy: CartStrategy): number {
  if (strategy === "bitmap") return bitmapBytes();
  return (strategy === "auto" || strategy === "switch-graph") && switches <= FEW_SWITCHES
    ? fewSwitchBytes()
    : 0;
}

function countingWalker(tally: { steps: number }): Walker {
  return {
    walkTrack(grid, from) {
      const end = walkTrack(grid, from);
      tally.steps += track.steps;
      return end;
    },
    advance(squares, stride, pose) {
      tally.steps++;
      return advance(squares, stride, pose);
    },
  };
}
