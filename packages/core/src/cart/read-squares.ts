/**
 * A typical run is so short that reading the floor is most of the work. So one look-up checks and translates two
 * characters, and nothing branches on what they are: even the one `S` would cost a misprediction. A wide row is
 * first copied to bytes in one call, which is quicker than `charCodeAt`.
 */
import { type Grid, Square } from "./movement.ts";
import { scratch } from "./scratch.ts";

// The table `PAIRS` has a number for each pair of characters, which is zero if the pair is invalid. Otherwise its
// low half holds the two squares and its high half holds counters, so one addition for each pair counts the
// switches, starts and valid pairs of a narrow row.
enum Pair {
  CountsShift = 16,
}
enum Count {
  Switches = 127,
  /**
   * Counts the valid pairs that hold no start. The sign bits of two starts in one row cancel out, so such a row is
   * noticed by this count falling short.
   */
  PlainShift = 7,
  Plain = 1 << PlainShift,
  Plains = 63,
  SecondIsStartShift = 13,
  SecondIsStart = 1 << SecondIsStartShift,
  StartShift = 15,
  /** This is negative, so that the sign of a pair's number shows whether it holds the start. */
  Start = -1 << StartShift,
}

enum Row {
  /** A `.` completes the last pair in a row of odd width. The border is then written over it. */
  Padding = 0x2e,
  /** A row of at least this width is copied to bytes before it is read. */
  Wide = 64,
}

export const CODES = Object.entries({
  S: Square.Rail,
  ".": Square.Rail,
  "*": Square.Ore,
  "#": Square.Buffer,
  "/": Square.Slash,
  "\\": Square.Backslash,
  T: Square.SwitchLeft,
});

function pairTable(): Int32Array {
  const pairs = new Int32Array(1 << 16);
  for (const [first, low] of CODES) {
    for (const [second, high] of CODES) {
      if (first === "S" && second === "S") continue;
      let counts = Number(first === "T") + Number(second === "T");
      if (first === "S") counts += Count.Start;
      else if (second === "S") counts += Count.Start + Count.SecondIsStart;
      else counts += Count.Plain;
      pairs[first.charCodeAt(0) | (second.charCodeAt(0) << 8)] =
        low | (high << 8) | (counts << Pair.CountsShift);
    }
  }
  return pairs;
}

const PAIRS = pairTable();

type Encoder = { encodeInto(text: string, bytes: Uint8Array): { read: number } };
// Browsers and servers all have it, but it is no part of the language's own library.
declare const TextEncoder: (new () => Encoder) | undefined;
const encoder = typeof TextEncoder === "undefined" ? undefined : new TextEncoder();

/**
 * Fills in the grid's squares, start and switches. Returns false if `rows` is not a valid floor. It may overwrite
 * `scratch`.
 */
export function readSquares(rows: readonly string[], grid: Grid): boolean {
  if (grid.width >= Row.Wide || grid.size + 8 > scratch.length) return readLarge(rows, grid);
  if (!readIntoScratch(rows, grid)) return false;
  if (grid.squares !== scratch) grid.squares.set(scratch.subarray(0, grid.size));
  return true;
}

const readIntoScratch = narrowReader();

/**
 * Builds the reader for narrow floors, and is called once. The reader is a closure because bundlers turn a module's
 * constants into variables, while V8 can still treat a closure's as constant.
 */
function narrowReader() {
  const fixedPairs = PAIRS;
  const fixedView = new DataView(scratch.buffer);
  return (rows: readonly string[], grid: Grid): boolean => {
    const { width, stride } = grid;
    // As local names these are fetched once and not on every turn of the loops, which saves a tenth of a typical
    // run.
    const pairs = fixedPairs;
    const view = fixedView;
    const last = width - 1;
    // Write the top and bottom borders, eight squares at a time. Whatever spills into a row is overwritten next.
    for (let at = 0; at < stride; at += 8) view.setFloat64(at, Square.Outside);
    for (let at = grid.size - stride; at < grid.size; at += 8) view.setFloat64(at, Square.Outside);
    let start = 0;
    let starts = 0;
    let switches = 0;
    for (let index = 0, at = stride; index < rows.length; index++, at += stride) {
      const row = rows[index];
      if (typeof row !== "string" || row.length !== width) return false;
      // The squares of a narrow row add up to too little to carry into the counters.
      let sum = 0;
      let bits = 0;
      // Each `| 0` spares a check for overflow.
      for (let col = 0; col < last; col = (col + 2) | 0) {
        const first = row.charCodeAt(col);
        const second = row.charCodeAt((col + 1) | 0);
        const pair = pairs[(first | (second << 8)) & 0xffff];
        const to = (at + col) | 0;
        view.setUint16(to, pair, true);
        sum = (sum + pair) | 0;
        start |= (pair >> 31) & to;
        bits |= first | second;
      }
      if (width & 1) {
        const only = row.charCodeAt(last);
        const pair = pairs[(only & 0xff) | (Row.Padding << 8)];
        view.setUint8(at + last, pair);
        sum = (sum + pair) | 0;
        start |= (pair >> 31) & (at + last);
        bits |= only;
      }
      const counts = sum >> Pair.CountsShift;
      const hasStart = sum >>> 31;
      if (bits > 127 || ((counts >> Count.PlainShift) & Count.Plains) + hasStart !== stride >> 1)
        return false;
      view.setUint8(at + width, Square.Outside);
      switches += counts & Count.Switches;
      starts += hasStart;
      start += (counts >> Count.SecondIsStartShift) & 1;
    }
    grid.start = start;
    grid.switches = switches;
    return starts === 1;
  };
}

function readLarge(rows: readonly string[], grid: Grid): boolean {
  const { squares, width, stride } = grid;
  const pairs = PAIRS;
  squares.fill(Square.Outside, 0, stride).fill(Square.Outside, grid.size - stride, grid.size);
  let switches = 0;
  for (let index = 0, at = stride; index < rows.length; index++, at += stride) {
    const row = rows[index];
    if (typeof row !== "string" || row.length !== width || !copyAscii(row, squares, at)) return false;
    const end = at + width;
    squares[end] = Row.Padding;
    for (let to = at; to < end; to += 2) {
      const pair = pairs[squares[to] | (squares[to + 1] << 8)];
      if (pair <= 0) {
        if (pair === 0 || grid.start !== 0) return false;
        grid.start = to + ((pair >> (Pair.CountsShift + Count.SecondIsStartShift)) & 1);
      }
      squares[to] = pair;
      squares[to + 1] = pair >> 8;
      switches += (pair >> Pair.CountsShift) & Count.Switches;
    }
    squares[end] = Square.Outside;
  }
  grid.switches = switches;
  return grid.start !== 0;
}

function copyAscii(row: string, bytes: Uint8Array, at: number): boolean {
  if (encoder && row.length >= Row.Wide) {
    // Only ASCII fits in one byte a character.
    return encoder.encodeInto(row, bytes.subarray(at, at + row.length)).read === row.length;
  }
  let bits = 0;
  for (let col = 0; col < row.length; col++) {
    bytes[at + col] = row.charCodeAt(col);
    bits |= row.charCodeAt(col);
  }
  return bits < 128;
}
