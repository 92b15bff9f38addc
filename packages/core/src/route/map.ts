import { randomBelow } from "../random.ts";
import { type GenerateRectangleOptions, generateRectangle, rectangleReader } from "../rectangle.ts";

/** The digits row by row, inside a border one square wide. */
export type RouteMap = {
  digits: Uint8Array;
  height: number;
  width: number;
  stride: number;
  start: number;
  goal: number;
};

export type RunLimits = { minRun: number; maxRun: number };

/**
 * The result of a search. `costs` has a cost for each state, which is the least possible for the states along a
 * cheapest route. The next search may overwrite it.
 */
export type Found = { cost: number; costs: Int32Array };

/**
 * The cost of a state that has not been reached. It is more than any route on the largest map costs, and small
 * enough to subtract from without overflow.
 */
export const UNREACHED = 0x3fffffff;

export enum Digit {
  Largest = 9,
  Border = 16,
}

export const ROUTE_SQUARES = "0123456789";

const read = rectangleReader(ROUTE_SQUARES, "map");

export function readMap(input: string | readonly string[]): RouteMap {
  const { squares, height, width } = read(input);
  // One border column serves as both the end of a row and the start of the next.
  const stride = width + 1;
  const digits = new Uint8Array((height + 2) * stride).fill(Digit.Border);
  for (let row = 0; row < height; row++) {
    digits.set(squares.subarray(row * width, (row + 1) * width), (row + 1) * stride);
  }
  return { digits, height, width, stride, start: stride, goal: height * stride + width - 1 };
}

export type GenerateRouteOptions = GenerateRectangleOptions;

/**
 * A random map, 141 × 141 by default: digits near 8 at the centre, falling to 2 in the corners, give or take 2.
 * The same options always give the same rows.
 */
export function generateRoute(options: GenerateRouteOptions): string[] {
  return generateRectangle(options, 141, (random, south, east) => {
    const hill = Math.round(8 - 6 * Math.sqrt((south * south + east * east) / 2));
    return String(Math.max(1, Math.min(9, hill + randomBelow(random, 5) - 2)));
  });
}
