import type { Rectangle } from "../rectangle.ts";
import { Square } from "./dish.ts";

/**
 * A dish's state: one bit for each square, set where a rock lies, 32 to a number.
 * A plain array, since each spin makes one and a typed array costs ten times as much to allocate.
 */
export type Rocks = readonly number[];

export function rocksOf({ squares }: Rectangle): Rocks {
  const rocks: number[] = [];
  for (let first = 0; first < squares.length; first += 32) {
    let word = 0;
    for (let at = Math.min(first + 32, squares.length) - 1; at >= first; at--) {
      word = (word << 1) | (squares[at] & Square.Rock);
    }
    rocks.push(word);
  }
  return rocks;
}

export function sameRocks(a: Rocks, b: Rocks): boolean {
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

export function hashRocks(rocks: Rocks): number {
  let hash = 0;
  for (let index = 0; index < rocks.length; index++)
    hash = Math.imul(hash ^ (hash >>> 15) ^ rocks[index], 0x9e3779b1);
  return hash >>> 2;
}

export function loadOf(rocks: Rocks, { height, width }: Rectangle): number {
  let total = 0;
  for (let index = 0; index < rocks.length; index++) {
    for (let word = rocks[index]; word !== 0; word &= word - 1) {
      total += height - (((32 * index + lowestBit(word)) / width) | 0);
    }
  }
  return total;
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
