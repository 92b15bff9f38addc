import { OrecartError } from "../error.ts";
import { oneOf, wholeNumber } from "../options.ts";
import { randomBelow, seededRandom } from "../random.ts";
import { LEGAL_SIDE, LEGAL_SWITCHES } from "./floor.ts";
import { MAX_SQUARES } from "./grid.ts";

export const FLOOR_KINDS = ["open", "walled", "mirror-heavy", "switch-heavy", "large"] as const;
export type FloorKind = (typeof FLOOR_KINDS)[number];

type Recipe = {
  side: number;
  /** How many of every 100 squares are of each sort; the rest are rail. */
  mix: Record<string, number>;
  /** Whether the floor has buffers all round its edge, except for one gap. */
  walled?: boolean;
  /** Whether it keeps to the puzzle's limit on switches. */
  legal?: boolean;
};

const RECIPES: Record<FloorKind, Recipe> = {
  open: { side: LEGAL_SIDE, mix: { "*": 12, "#": 8, "/": 10, "\\": 10, T: 3 }, legal: true },
  walled: { side: LEGAL_SIDE, mix: { "*": 12, "#": 3, "/": 12, "\\": 12, T: 6 }, legal: true, walled: true },
  "mirror-heavy": { side: LEGAL_SIDE, mix: { "*": 8, "#": 4, "/": 35, "\\": 35, T: 4 }, legal: true },
  "switch-heavy": { side: LEGAL_SIDE, mix: { "*": 12, "/": 5, "\\": 5, T: 45 }, walled: true },
  large: { side: 128, mix: { "*": 10, "/": 10, "\\": 10, T: 10 }, walled: true },
};

export type GenerateFloorOptions = { seed: number; kind?: FloorKind; height?: number; width?: number };

/** A random floor. The same options always give the same rows. */
export function generateFloor(options: GenerateFloorOptions): string[] {
  const random = seededRandom(wholeNumber("seed", options?.seed, Number.MIN_SAFE_INTEGER));
  const recipe = RECIPES[oneOf("kind", options.kind ?? "open", FLOOR_KINDS)];
  const height = wholeNumber("height", options.height ?? recipe.side, 1);
  const width = wholeNumber("width", options.width ?? recipe.side, 1);
  if (height * width > MAX_SQUARES) {
    throw new OrecartError(
      "too-large",
      `asked for ${height} × ${width} squares; expected at most ${MAX_SQUARES} in all`,
    );
  }

  const bag = Object.entries(recipe.mix)
    .reduce((text, [square, share]) => text + square.repeat(share), "")
    .padEnd(100, ".");
  const wall = recipe.walled && height > 2 && width > 2 ? 1 : 0;
  const inner = (side: number) => wall + randomBelow(random, side - 2 * wall);
  const start = { row: inner(height), col: inner(width) };
  const gap = { row: inner(height), col: random() < 0.5 ? 0 : width - 1 };
  let switchesLeft = recipe.legal ? LEGAL_SWITCHES : Infinity;

  const squareAt = (row: number, col: number) => {
    if (row === start.row && col === start.col) return "S";
    if (row < wall || col < wall || row >= height - wall || col >= width - wall) {
      return row === gap.row && col === gap.col ? "." : "#";
    }
    const square = bag[randomBelow(random, bag.length)];
    return square === "T" && switchesLeft-- <= 0 ? "." : square;
  };
  return Array.from({ length: height }, (_, row) => {
    const squares: string[] = [];
    for (let col = 0; col < width; col++) squares.push(squareAt(row, col));
    return squares.join("");
  });
}
