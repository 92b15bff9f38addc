/** Validates rows and lays them out as the flat, bordered array that every strategy runs on. */
import { OrecartError } from "../error.ts";
import { findGridFault } from "../rows.ts";
import { Square } from "./movement.ts";

export type Grid = {
  /** May be longer than the floor: only the first `size` belong to it. */
  squares: Uint8Array;
  size: number;
  stride: number;
  height: number;
  width: number;
  /** The index of `S`. */
  start: number;
  switches: number;
};

export const SQUARES = "S.*#/\\T";
/** 8192 × 8192, or any other shape of that area. It keeps a pose within 30 bits. */
export const MAX_SQUARES = 2 ** 26;

// A character's code holds its square in the low bits and counters above them, so that adding up a
// stretch of codes counts its switches, starts and faults without a branch.
enum Tally {
  Stretch = 64,
  Switch = 1 << 9,
  Start = 1 << 16,
  Fault = 1 << 23,
}

const CODES = new Int32Array(128).fill(Tally.Fault);
for (const [character, code] of Object.entries({
  S: Square.Rail | Tally.Start,
  ".": Square.Rail,
  "*": Square.Ore,
  "#": Square.Buffer,
  "/": Square.Slash,
  "\\": Square.Backslash,
  T: Square.SwitchLeft | Tally.Switch,
})) {
  CODES[character.charCodeAt(0)] = code;
}

/** Reads `rows` into an array from `allocate`, which need not be zeroed. */
export function readGrid(rows: readonly string[], allocate: (size: number) => Uint8Array): Grid {
  const height = rows.length;
  const width = typeof rows[0] === "string" ? rows[0].length : 0;
  if (width === 0) throw explain(rows);
  if (height * width > MAX_SQUARES) throw tooLarge(height, width);

  // One border column serves as both the end of a row and the start of the next.
  const stride = width + 1;
  const size = (height + 2) * stride;
  const squares = allocate(size);
  for (let col = 0; col < stride; col++) {
    squares[col] = Square.Outside;
    squares[size - 1 - col] = Square.Outside;
  }

  let start = 0;
  let starts = 0;
  let switches = 0;
  for (let index = 0, at = stride; index < height; index++, at += stride) {
    const row = rows[index];
    if (typeof row !== "string" || row.length !== width) throw explain(rows);
    for (let col = 0; col < width; ) {
      const end = Math.min(width, col + Tally.Stretch);
      let tally = 0;
      let bits = 0;
      for (; col < end; col++) {
        const character = row.charCodeAt(col);
        const code = CODES[character & 127];
        squares[at + col] = code;
        tally += code;
        bits |= character;
      }
      if (bits > 127 || tally >= Tally.Fault) throw explain(rows);
      switches += (tally >> 9) & 127;
      if (tally >= Tally.Start) {
        starts += tally >> 16;
        if (start === 0) start = at + row.indexOf("S");
      }
    }
    squares[at + width] = Square.Outside;
  }
  if (starts !== 1) throw explain(rows);
  return { squares, size, stride, height, width, start, switches };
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
