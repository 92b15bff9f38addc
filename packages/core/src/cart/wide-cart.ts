/**
 * A state with any number of switches. The parities are a tree of bits, and a flip copies only the path to its
 * leaf, so that a step costs O(log switches) and the states a strategy keeps share nearly everything.
 * A running hash of the parities (Zobrist's) rules out most pairs; the trees themselves prove the rest.
 */
import { mix } from "../cycles/hash.ts";
import type { CartSequence } from "./cart-sequence.ts";
import type { Grid } from "./grid.ts";
import { advance, LEFT, moved, Square } from "./movement.ts";

type Parities = number | Parities[];
type WideState = { pose: number; hash: number; parities: Parities };

enum Tree {
  LeafBits = 30,
  BranchBits = 3,
  Branches = 1 << BranchBits,
  BranchBytes = 112,
}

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
    // The floor always shows a left turn, and a right turn is the opposite heading.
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
