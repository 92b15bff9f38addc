/** Ways to give two squares one name. Each can spoil the state key, the tallies or the record of ore taken. */
import type { Name, Spot } from "./flawed-run.ts";

export type SquareName = (spot: Spot) => Name;

export const JOINED: SquareName[] = [({ row, col }) => `${row}${col}`, ({ row, col }) => `${col}${row}`];

export const SMALL_BASE: SquareName[] = [10, 11, 8].flatMap((base): SquareName[] => [
  ({ row, col }) => row * base + col,
  ({ row, col }) => col * base + row,
]);

export const WRONG_SIDE: SquareName[] = [
  ({ row, col, height }) => row * height + col,
  ({ row, col, width }) => col * width + row,
];

export const BLENDED: SquareName[] = [
  ({ row, col }) => row + col,
  ({ row, col }) => row * col,
  ({ row, col, width }) => row * (width - 1) + col,
  ({ row }) => row,
  ({ col }) => col,
];

export const COLLIDING = [...JOINED, ...SMALL_BASE, ...WRONG_SIDE, ...BLENDED];
