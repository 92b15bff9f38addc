/** Presents a cart's run to the general cycle detectors, with one encoding of states for small floors and one for any. */

import { mix } from "../cycles/hash.ts";
import type { Sequence } from "../cycles/sequence.ts";
import type { Grid } from "./grid.ts";
import { advance, LEFT, moved, offset, poseOf, Square, turn } from "./movement.ts";

/**
 * A cart's run as a pure sequence of states. Ore never steers the cart, so it is no part of a state: it is taken
 * off the floor and counted in `ore`.
 */
export interface CartSequence<S> extends Sequence<S, S> {
  readonly ore: number;
}

export const MOST_PACKED_STATES = 1 << 30;

/** Every packed state is below this. */
export function packedStates({ size, switches }: Grid): number {
  return switches > 30 ? Infinity : size * 4 * (1 << switches);
}

enum Mark {
  /** A switch is numbered when first reached, and its square becomes this plus its number. */
  Numbered = 8,
}

/**
 * Encodes a state as one small integer. The low bits hold one parity for each switch, and the pose lies above them.
 * A legal floor needs at most 16 bits.
 */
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

type Parities = number | Parities[];
type WideState = { pose: number; hash: number; parities: Parities };

enum Tree {
  LeafBits = 30,
  BranchBits = 3,
  Branches = 1 << BranchBits,
  BranchBytes = 112,
}

/**
 * Encodes a state with any number of switches. The parities are a tree of bits, and a flip copies only the path to
 * its leaf, so a step costs O(log switches) and the states that a strategy keeps share nearly everything. A running
 * Zobrist hash of the parities tells most states apart, and the trees are compared only when it agrees.
 */
export class WideCart implements CartSequence<WideState> {
  readonly initial: WideState;
  ore = 0;
  readonly #grid: Grid;
  readonly #depth: number;
  /** For each square with a switch that has been reached, its number counted from 1. */
  readonly #numbers: Int32Array;
  #numbered = 0;

  /** It writes to `grid`. */
  constructor(grid: Grid, from: number) {
    let parities: Parities = 0;
    let depth = 0;
    for (let room: number = Tree.LeafBits; room < grid.switches; room *= Tree.Branches, depth++) {
      parities = new Array<Parities>(Tree.Branches).fill(parities);
    }
    this.#grid = grid;
    this.#depth = depth;
    this.#numbers = new Int32Array(grid.size);
    this.initial = { pose: from, hash: 0, parities };
  }

  next({ pose: from, hash, parities }: WideState): WideState | undefined {
    const { squares, stride } = this.#grid;
    const pose = advance(squares, stride, from);
    if (pose === LEFT) return undefined;
    const at = pose >> 2;
    if (moved(from, pose) && squares[at] === Square.Ore) {
      squares[at] = Square.Rail;
      this.ore++;
    }
    if (squares[at] !== Square.SwitchLeft || !moved(from, pose)) return { pose, hash, parities };

    this.#numbers[at] ||= ++this.#numbered;
    const number = this.#numbers[at] - 1;
    const leaf = (number / Tree.LeafBits) | 0;
    const bit = 1 << (number % Tree.LeafBits);
    // The grid shows every switch as turning left. A right turn gives the opposite heading.
    const turned = leafOf(parities, leaf) & bit ? pose ^ 2 : pose;
    return { pose: turned, hash: hash ^ mix(at), parities: flipped(parities, leaf, bit) };
  }

  key(state: WideState): WideState {
    return state;
  }

  same(a: WideState, b: WideState): boolean {
    return a.pose === b.pose && a.hash === b.hash && sameParities(a.parities, b.parities);
  }

  hash(state: WideState): number {
    return mix(state.hash ^ state.pose);
  }

  bytes(): number {
    return 48 + this.#depth * Tree.BranchBytes;
  }
}

function leafOf(tree: Parities, leaf: number): number {
  return typeof tree === "number" ? tree : leafOf(tree[leaf & (Tree.Branches - 1)], leaf >> Tree.BranchBits);
}

function flipped(tree: Parities, leaf: number, bit: number): Parities {
  if (typeof tree === "number") return tree ^ bit;
  const copy = tree.slice();
  const branch = leaf & (Tree.Branches - 1);
  copy[branch] = flipped(tree[branch], leaf >> Tree.BranchBits, bit);
  return copy;
}

function sameParities(a: Parities, b: Parities): boolean {
  if (a === b) return true;
  if (typeof a === "number" || typeof b === "number") return false;
  return a.every((branch, index) => sameParities(branch, b[index]));
}
