import { type GenerateRectangleOptions, generateRectangle } from "../rectangle.ts";

export type GenerateDishOptions = GenerateRectangleOptions;

/** A random dish, 100 × 100 by default, with 20% `O` and 16% `#`. The same options always give the same rows. */
export function generateDish(options: GenerateDishOptions): string[] {
  return generateRectangle(options, 100, (random) => {
    const share = random();
    if (share < 0.2) return "O";
    return share < 0.36 ? "#" : ".";
  });
}
