import type { Grid } from "./movement.ts";

/** Small floors are read and run in this one array, so that a run allocates nothing. */
export const scratch = new Uint8Array(1 << 16);

/**
 * Returns an array for one run's squares, which is valid until the next call or until the next floor is read. Only
 * a large floor gets a new array, and that array is not kept.
 */
export function scratchSquares(size: number): Uint8Array {
  return size <= scratch.length ? scratch : new Uint8Array(size);
}

/** A copy of a floor's grid that a run may write to. */
export function scratchCopy(grid: Grid): Grid {
  const { size, stride, height, width, start, switches } = grid;
  const squares = scratchSquares(size);
  squares.set(grid.squares);
  return { squares, size, stride, height, width, start, switches };
}
