import { describeValue, OrecartError } from "../error.ts";
import { oneOf, wholeNumber } from "../options.ts";
import { toRows } from "../rows.ts";
import { findNth, type Grid, readGrid } from "./grid.ts";
import { EAST, HEADINGS, poseOf, Square } from "./movement.ts";
import type { Cart } from "./run.ts";

/** A validated floor: opaque, immutable and reusable. */
export interface Floor {
  readonly height: number;
  readonly width: number;
  readonly switches: number;
  /** The cart as it begins: on `S`, facing east. */
  readonly start: Cart;
}

/** The puzzle allows a floor at most this many rows, and this many columns. */
export const LEGAL_SIDE = 12;
/** The puzzle allows a floor at most this many switches. */
export const LEGAL_SWITCHES = 6;

class ParsedFloor implements Floor {
  readonly #grid: Grid;

  constructor(grid: Grid) {
    this.#grid = grid;
  }

  get height() {
    return this.#grid.height;
  }

  get width() {
    return this.#grid.width;
  }

  get switches() {
    return this.#grid.switches;
  }

  get start() {
    return cartAt(this.#grid, poseOf(this.#grid.start, EAST));
  }

  static gridOf(floor: Floor): Grid {
    if (typeof floor === "object" && floor !== null && #grid in floor) return floor.#grid;
    throw new OrecartError("bad-input", `found ${describeValue(floor)}; expected a floor from parseFloor`);
  }
}

/** A floor's own grid, which must not be written to. */
export const gridOf = ParsedFloor.gridOf;

// Allocating a buffer costs more than parsing a small floor, so small floors share buffers of this size.
const SLAB_BYTES = 8192;
let slab = new ArrayBuffer(0);
let slabUsed = 0;

function allocate(size: number): Uint8Array {
  if (size > SLAB_BYTES / 8) return new Uint8Array(size);
  if (slabUsed + size > slab.byteLength) {
    slab = new ArrayBuffer(SLAB_BYTES);
    slabUsed = 0;
  }
  slabUsed += size;
  return new Uint8Array(slab, slabUsed - size, size);
}

/** Validates a floor. With `strict` it must also keep to the puzzle's 12 × 12 and 6 switches. */
export function parseFloor(input: string | readonly string[], options?: { strict?: boolean }): Floor {
  const rows = toRows(input);
  const grid = readGrid(rows, allocate);
  if (options?.strict) requireLegal(rows, grid);
  return new ParsedFloor(grid);
}

function requireLegal(rows: readonly string[], { height, width, switches }: Grid): void {
  if (height > LEGAL_SIDE || width > LEGAL_SIDE) {
    const reason = `found ${height} × ${width} squares; the puzzle allows at most ${LEGAL_SIDE} × ${LEGAL_SIDE}`;
    const place =
      width > LEGAL_SIDE ? { line: 1, column: LEGAL_SIDE + 1 } : { line: LEGAL_SIDE + 1, column: 1 };
    throw new OrecartError("too-large", reason, place);
  }
  if (switches > LEGAL_SWITCHES) {
    const reason = `found ${switches} switches; the puzzle allows at most ${LEGAL_SWITCHES}`;
    throw new OrecartError("too-many-switches", reason, findNth(rows, "T", LEGAL_SWITCHES + 1));
  }
}

export function cartAt({ stride }: Grid, pose: number): Cart {
  const at = pose >> 2;
  return { row: Math.floor(at / stride) - 1, col: at % stride, heading: HEADINGS[pose & 3] };
}

/** The pose a run begins in: `start` if given, or on `S` facing east. */
export function startPose(grid: Grid, start: Cart | undefined): number {
  if (start === undefined) return poseOf(grid.start, EAST);
  const row = wholeNumber("start.row", start?.row, 0, grid.height - 1);
  const col = wholeNumber("start.col", start.col, 0, grid.width - 1);
  const at = (row + 1) * grid.stride + col;
  if (grid.squares[at] === Square.Buffer) {
    throw new OrecartError(
      "bad-option",
      `start is on the buffer at row ${row}, col ${col}; expected any other square`,
    );
  }
  return poseOf(at, HEADINGS.indexOf(oneOf("start.heading", start.heading, HEADINGS)));
}
