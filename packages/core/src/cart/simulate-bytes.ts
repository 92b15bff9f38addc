/** Runs a clean floor straight from a file's bytes, since decoding it and splitting it into rows costs more than the run. */
import { LEGAL_SIDE, LEGAL_SWITCHES } from "./floor.ts";
import type { Grid } from "./layout.ts";
import { EAST, poseOf, Square } from "./movement.ts";
import { CODES } from "./read-squares.ts";
import { DEFAULT_MAX_STEPS, type Run } from "./run.ts";
import { scratch } from "./scratch.ts";
import { type CartStrategy, runStrategy } from "./strategies.ts";

const LF = 0x0a;
const CR = 0x0d;
const S = 0x53;

/** Zero, which is `Outside`, for a byte that is no square. */
const SQUARE_OF = new Uint8Array(256);
for (const [character, square] of CODES) SQUARE_OF[character.charCodeAt(0)] = square;

/** As `simulate` of `parseFloor`, with options that are known to be good. Undefined for all but a small, clean floor. */
export function simulateBytes(
  bytes: Uint8Array,
  options: { strict?: boolean; strategy?: CartStrategy; maxSteps?: number },
): Run | undefined {
  const grid = readBytes(bytes);
  if (!grid) return undefined;
  const { height, width, switches, start } = grid;
  if (options.strict && (height > LEGAL_SIDE || width > LEGAL_SIDE || switches > LEGAL_SWITCHES))
    return undefined;
  return runStrategy(
    options.strategy ?? "auto",
    grid,
    poseOf(start, EAST),
    options.maxSteps ?? DEFAULT_MAX_STEPS,
  );
}

function readBytes(bytes: Uint8Array): Grid | undefined {
  const squares = scratch;
  const squareOf = SQUARE_OF;
  const { length } = bytes;
  // With its borders, a floor of one row takes three times its bytes.
  if (3 * (length + 1) > squares.length) return undefined;
  let width = 0;
  while (width < length && squareOf[bytes[width]] !== Square.Outside) width++;
  const stride = width + 1;
  let to = stride;
  let start = 0;
  let switches = 0;
  for (let from = 0; from < length; ) {
    const end = from + width;
    if (end > length) return undefined;
    for (; from < end; from++, to++) {
      const byte = bytes[from];
      const square = squareOf[byte];
      if (square === Square.Outside) return undefined;
      if (byte === S) {
        if (start !== 0) return undefined;
        start = to;
      }
      // Of the squares that can be read, only a switch carries into the fourth bit.
      switches += (square + 8 - Square.SwitchLeft) >> 3;
      squares[to] = square;
    }
    squares[to++] = Square.Outside;
    if (from + 1 < length && bytes[from] === CR) from++;
    if (from < length && bytes[from++] !== LF) return undefined;
  }
  if (start === 0) return undefined;
  for (let col = 0; col < stride; col++) {
    squares[col] = Square.Outside;
    squares[to + col] = Square.Outside;
  }
  return { squares, size: to + stride, stride, height: to / stride - 1, width, start, switches };
}
