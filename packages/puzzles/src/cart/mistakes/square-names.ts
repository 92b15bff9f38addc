/**
 * Wrong ways to name a square, each of which gives two squares the same name. Any of them can spoil the loop
 * test's key, the switches' tallies or the record of ore taken.
 */
import type { Name, Spot } from "./flawed-run.ts";

export type SquareName = (spot: Spot) => Name;

/** The row and the column are joined as text, with no separator. */
export const JOINED: SquareName[] = [({ row, col }) => `${row}${col}`, ({ row, col }) => `${col}${row}`];

/** One coordinate is multiplied by a number that is less than 12, the longest legal side. */
export const SMALL_BASE: SquareName[] = [10, 11, 8].flatMap((base): SquareName[] => [
  ({ row, col }) => row * base + col,
  ({ row, col }) => col * base + row,
]);

/** The height is used where the width is needed, or the other way round. */
export const WRONG_SIDE: SquareName[] = [
  ({ row, col, height }) => row * height + col,
  ({ row, col, width }) => col * width + row,
];

/** The row and the column are combined in some other way that loses information. */
export const BLENDED: SquareName[] = [
  ({ row, col }) => row + col,
  ({ row, col }) => row * col,
  ({ row, col, width }) => row * (width - 1) + col,
  ({ row }) => row,
  ({ col }) => col,
];

export const COLLIDING = [...JOINED, ...SMALL_BASE, ...WRONG_SIDE, ...BLENDED];
