import { cartAt, type Floor, gridOf, startPose } from "./floor.ts";
import type { Grid } from "./grid.ts";
import { advance, FLIP, LEFT, moved, Square } from "./movement.ts";
import type { Cart } from "./run.ts";

/** What a step did: rolled onto plain rail, took ore, met a mirror, bounced off a buffer or turned at a switch. */
export type CartEvent = "move" | "ore" | "mirror" | "bounce" | "switch-left" | "switch-right";

export type TraceStep = Cart & { step: number; event: CartEvent };

const EVENTS: Record<number, CartEvent> = {
  [Square.Rail]: "move",
  [Square.Ore]: "ore",
  [Square.Slash]: "mirror",
  [Square.Backslash]: "mirror",
  [Square.Buffer]: "bounce",
  [Square.SwitchLeft]: "switch-left",
  [Square.SwitchRight]: "switch-right",
};

/** The cart after each step, counted from 1. It is endless on a loop, and each iteration starts afresh. */
export function trace(floor: Floor, options?: { start?: Cart }): Iterable<TraceStep> {
  const grid = gridOf(floor);
  const from = startPose(grid, options?.start);
  return { [Symbol.iterator]: () => steps(grid, from) };
}

function* steps(grid: Grid, from: number): Generator<TraceStep> {
  const squares = grid.squares.slice();
  for (let pose = from, step = 1; ; step++) {
    const next = advance(squares, grid.stride, pose);
    if (next === LEFT) return;
    const square = moved(pose, next) ? squares[next >> 2] : Square.Buffer;
    if (square === Square.Ore) squares[next >> 2] = Square.Rail;
    if (square >= Square.SwitchLeft) squares[next >> 2] ^= FLIP;
    pose = next;
    const { row, col, heading } = cartAt(grid, pose);
    yield { row, col, heading, step, event: EVENTS[square] };
  }
}
