/**
 * For floors with so many switches that a table of their tracks would take too much memory.
 *
 * It walks square by square with Brent's method. Each switch's square also records whether it differs from the
 * checkpoint, and a running count of those makes the full comparison of two states constant-time.
 * It needs at most two copies of the floor, however long the run.
 */

import type { Grid } from "./grid.ts";
import { FLIP, moved, offset, poseOf, Square, turn } from "./movement.ts";
import { type EngineResult, exited, looped, undecided } from "./run.ts";
import type { Walker } from "./track.ts";

enum Bits {
  Square = 7,
  Differs = 8,
}

/** Takes the ore off `grid` and flips its switches as it goes. */
export function runDenseSwitches(walker: Walker, grid: Grid, from: number, maxSteps: number): EngineResult {
  const { squares, stride } = grid;
  let at = from >> 2;
  let heading = from & 3;
  let steps = 0;
  let ore = 0;
  // Each checkpoint costs a pass over the floor to clear the marks, so the wait between two grows with its size.
  for (let window = grid.size >> 2; ; window *= 2) {
    const checkpoint = poseOf(at, heading);
    const checkpointStep = steps;
    let differing = 0;
    // If the loop closes within the budget, every later state is on it, so one checkpoint there is enough.
    const isLast = steps >= maxSteps;
    const limit = isLast ? steps + maxSteps : Math.min(steps + window, maxSteps);
    do {
      const ahead = at + offset(heading, stride);
      const square = squares[ahead];
      if (square >= Square.SwitchLeft) {
        squares[ahead] = square ^ (FLIP | Bits.Differs);
        differing += 1 - ((square & Bits.Differs) >> 2);
      } else if (square === Square.Outside) {
        return { run: exited(ore, steps, maxSteps), moves: steps, held: 2 };
      } else if (square === Square.Ore) {
        squares[ahead] = Square.Rail;
        ore++;
      }
      if (square !== Square.Buffer) at = ahead;
      heading = turn(square & Bits.Square, heading);
      steps++;
      if (differing === 0 && poseOf(at, heading) === checkpoint) {
        const loopLength = steps - checkpointStep;
        const loopStart = findLoopStart(walker, grid, from, loopLength);
        return { run: looped(ore, loopStart, loopLength, maxSteps), moves: steps, held: 2 };
      }
    } while (steps < limit);
    if (isLast) return { run: undecided(maxSteps), moves: 0, held: 0 };
    for (let index = 0; index < grid.size; index++) squares[index] &= Bits.Square;
  }
}

/** Runs two carts a loop apart, each on a floor of its own, until their states agree. */
function findLoopStart(
  { advance }: Walker,
  { squares, size, stride }: Grid,
  from: number,
  loopLength: number,
): number {
  for (let index = 0; index < size; index++) squares[index] = Math.min(squares[index], Square.SwitchLeft);
  const copy = squares.slice(0, size);
  let differing = 0;
  const step = (own: Uint8Array, pose: number) => {
    const next = advance(own, stride, pose);
    const at = next >> 2;
    if (own[at] >= Square.SwitchLeft && moved(pose, next)) {
      own[at] ^= FLIP;
      differing += squares[at] === copy[at] ? -1 : 1;
    }
    return next;
  };

  let leading = from;
  for (let steps = 0; steps < loopLength; steps++) leading = step(squares, leading);
  let steps = 0;
  for (let trailing = from; differing !== 0 || leading !== trailing; steps++) {
    leading = step(squares, leading);
    trailing = step(copy, trailing);
  }
  return steps;
}
