/** Validates rows and lays them out as the flat, bordered array that every strategy runs on. */
import { OrecartError } from "../error.ts";
import { findGridFault } from "../rows.ts";
import type { Grid } from "./movement.ts";
import { readSquares } from "./read-squares.ts";

export type { Grid };

export const SQUARES = "S.*#/\\T";
/** The largest floor is 8192 × 8192, or any other shape of that area. This keeps a pose within 30 bits. */
export const MAX_SQUARES = 2 ** 26;

/** Reads `rows` into an array from `allocate`, which need not be zeroed. */
export function readGrid(rows: readonly string[], allocate: (size: number) => Uint8Array): Grid {
  const height = rows.length;
  const width = typeof rows[0] === "string" ? rows[0].length : 0;
  if (width === 0) throw explain(rows);
  if (height * width > MAX_SQUARES) throw tooLarge(height, width);

  // One border column serves as both the end of a row and the start of the next.
  const stride = width + 1;
  const size = (height + 2) * stride;
  const grid = { squares: allocate(size), size, stride, height, width, start: 0, switches: 0 };
  if (!readSquares(rows, grid)) throw explain(rows);
  return grid;
}

function tooLarge(height: number, width: number): OrecartError {
  return new OrecartError(
    "too-large",
    `found ${height} × ${width} squares; expected at most ${MAX_SQUARES} in all`,
  );
}

function explain(rows: readonly string[]): OrecartError {
  const fault = findGridFault(rows, SQUARES, "floor");
  if (fault) return fault;
  const second = findNth(rows, "S", 2);
  return second
    ? new OrecartError("many-starts", "found a second S; expected exactly one start", second)
    : new OrecartError("no-start", "found no S; expected exactly one, where the cart starts");
}

/** The line and column of the nth `character` in reading order. */
export function findNth(rows: readonly string[], character: string, nth: number) {
  let seen = 0;
  for (const [index, row] of rows.entries()) {
    for (let col = row.indexOf(character); col >= 0; col = row.indexOf(character, col + 1)) {
      if (++seen === nth) return { line: index + 1, column: col + 1 };
    }
  }
  return undefined;
}
