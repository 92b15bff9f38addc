import type { Grid } from "./layout.ts";

export const scratch = new Uint8Array(1 << 16);

/** Room for one run's squares, valid until the next call or the next floor is read. Only a large floor allocates, and is not kept. */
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
