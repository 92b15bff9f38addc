/** Runs a clean floor straight from a file's bytes, since decoding it and splitting it into rows costs more than the run. */
import { LEGAL_SIDE, LEGAL_SWITCHES } from "./floor.ts";
import { EAST, type Grid, poseOf, Square } from "./movement.ts";
import { CODES } from "./read-squares.ts";
import { DEFAULT_MAX_STEPS, type Run } from "./run.ts";
import { scratch } from "./scratch.ts";
import { type CartStrategy, runStrategy } from "./strategies.ts";

const LF = 0x0a;
const CR = 0x0d;
const START = 0x53;

// The table `BYTE_INFO` has a number for each byte. Its low bits hold the square, and above them lie counters of
// switches, starts and valid bytes. So one addition for each byte counts a row, with no branch.
enum ByteInfo {
  Mask = 63,
  SwitchShift = 9,
  StartShift = 15,
  ValidShift = 21,
}
/** In a row wider than this, the sum of the squares or of one counter could overflow into the next counter. */
const WIDEST = ByteInfo.Mask;

const BYTE_INFO = new Int32Array(256);
for (const [character, square] of CODES) {
  const counts =
    (Number(character === "T") << ByteInfo.SwitchShift) | (Number(character === "S") << ByteInfo.StartShift);
  BYTE_INFO[character.charCodeAt(0)] = square | counts | (1 << ByteInfo.ValidShift);
}

/**
 * Gives the same as `simulate(parseFloor(text))` for a small, clean floor, and undefined for any other bytes. The
 * options must have been checked already.
 */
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
  const byteInfo = BYTE_INFO;
  const { length } = bytes;
  let width = 0;
  while (width < length && width <= WIDEST && byteInfo[bytes[width]] !== 0) width++;
  const stride = width + 1;
  if (width > WIDEST || length + 3 * stride > squares.length) return undefined;
  let to = stride;
  let start = 0;
  let switches = 0;
  for (let from = 0; from < length; to += stride) {
    if (from + width > length) return undefined;
    let sum = 0;
    for (let col = 0; col < width; col = (col + 1) | 0) {
      const info = byteInfo[bytes[(from + col) | 0]];
      squares[(to + col) | 0] = info;
      sum = (sum + info) | 0;
    }
    squares[to + width] = Square.Outside;
    if (sum >> ByteInfo.ValidShift !== width) return undefined;
    switches += (sum >> ByteInfo.SwitchShift) & ByteInfo.Mask;
    const starts = (sum >> ByteInfo.StartShift) & ByteInfo.Mask;
    if (starts > 0) {
      if (starts > 1 || start !== 0) return undefined;
      start = to;
      while (bytes[from + start - to] !== START) start++;
    }
    from += width;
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
