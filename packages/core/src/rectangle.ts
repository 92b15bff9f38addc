/** What the dish and the route share: a rectangle of squares from a small alphabet, of a bounded area. */
import { OrecartError } from "./error.ts";
import { wholeNumber } from "./options.ts";
import { type Random, seededRandom } from "./random.ts";
import { findGridFault, toRows } from "./rows.ts";

/** The largest rectangle is 2048 × 2048, or any other shape of that area. */
export const MAX_RECTANGLE_SQUARES = 2 ** 22;

/** `squares` holds the squares row by row, each as the index of its character in the alphabet. */
export type Rectangle = { squares: Uint8Array; height: number; width: number };

/** Makes a function that validates and reads rectangles of `alphabet`. Its errors use `noun` for the rectangle. */
export function rectangleReader(alphabet: string, noun: string) {
  const codes = new Uint8Array(128).fill(0xff);
  for (const [code, character] of [...alphabet].entries()) codes[character.charCodeAt(0)] = code;

  return (input: string | readonly string[]): Rectangle => {
    const rows = toRows(input);
    const height = rows.length;
    const width = typeof rows[0] === "string" ? rows[0].length : 0;
    checkArea("found", height, width);
    const squares = new Uint8Array(height * width);
    if (width === 0 || !encode(rows, width, codes, squares)) throw findGridFault(rows, alphabet, noun);
    return { squares, height, width };
  };
}

function encode(rows: readonly string[], width: number, codes: Uint8Array, squares: Uint8Array): boolean {
  let bits = 0;
  for (let index = 0, at = 0; index < rows.length; index++) {
    const row = rows[index];
    if (typeof row !== "string" || row.length !== width) return false;
    for (let col = 0; col < width; col++) {
      const character = row.charCodeAt(col);
      const code = codes[character & 127];
      squares[at++] = code;
      bits |= character | code;
    }
  }
  return bits < 128;
}

function checkArea(verb: string, height: number, width: number): void {
  if (height * width <= MAX_RECTANGLE_SQUARES) return;
  const reason = `${verb} ${height} × ${width} squares; expected at most ${MAX_RECTANGLE_SQUARES} in all`;
  throw new OrecartError("too-large", reason);
}

export type GenerateRectangleOptions = { seed: number; height?: number; width?: number };

/**
 * Makes random rows, `side` × `side` by default. `square` chooses each character, and is told its position on a
 * scale from -1 at the north or west edge to 1 at the south or east edge.
 */
export function generateRectangle(
  options: GenerateRectangleOptions,
  side: number,
  square: (random: Random, south: number, east: number) => string,
): string[] {
  const random = seededRandom(wholeNumber("seed", options?.seed, Number.MIN_SAFE_INTEGER));
  const height = wholeNumber("height", options.height ?? side, 1);
  const width = wholeNumber("width", options.width ?? side, 1);
  checkArea("asked for", height, width);
  const fromCentre = (index: number, length: number) => (2 * index + 1) / length - 1;
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, col) =>
      square(random, fromCentre(row, height), fromCentre(col, width)),
    ).join(""),
  );
}
