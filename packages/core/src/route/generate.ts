import { randomBelow } from "../random.ts";
import { type GenerateRectangleOptions, generateRectangle } from "../rectangle.ts";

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
