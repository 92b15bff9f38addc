/** A state as one small integer: the pose, above one bit for each switch. Every legal floor needs at most 16 bits. */
import { mix } from "../cycles/hash.ts";
import type { CartSequence } from "./cart-sequence.ts";
import type { Grid } from "./grid.ts";
import { offset, poseOf, Square, turn } from "./movement.ts";

export const MOST_PACKED_STATES = 1 << 30;

/** Every packed state is below this. */
export function packedStates({ size, switches }: Grid): number {
  return switches > 30 ? Infinity : size * 4 * (1 << switches);
}

enum Mark {
  /** A switch is numbered when first reached, and its square becomes this plus its number. */
  Numbered = 8,
}

export class PackedCart implements CartSequence<number> {
  readonly initial: number;
  ore = 0;
  readonly #grid: Grid;
  #numbered = 0;

  /** It writes to `grid`. */
  constructor(grid: Grid, from: number) {
    this.#grid = grid;
    this.initial = from << grid.switches;
  }

  next(state: number): number | undefined {
    const { squares, stride, switches } = this.#grid;
    const pose = state >> switches;
    const heading = pose & 3;
    const ahead = (pose >> 2) + offset(heading, stride);
    let parities = state ^ (pose << switches);
    let square = squares[ahead];
    if (square >= Square.SwitchLeft) {
      if (square < Mark.Numbered) squares[ahead] = Mark.Numbered + this.#numbered++;
      const number = squares[ahead] - Mark.Numbered;
      square = Square.SwitchLeft + ((parities >> number) & 1);
      parities ^= 1 << number;
    } else if (square === Square.Outside) {
      return undefined;
    } else if (square === Square.Ore) {
      squares[ahead] = Square.Rail;
      this.ore++;
    }
    const at = square === Square.Buffer ? pose >> 2 : ahead;
    return (poseOf(at, turn(square, heading)) << switches) | parities;
  }

  key(state: number): number {
    return state;
  }

  same(a: number, b: number): boolean {
    return a === b;
  }

  hash(state: number): number {
    return mix(state);
  }

  bytes(): number {
    return 8;
  }
}
