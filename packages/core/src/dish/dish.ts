import {
  type GenerateRectangleOptions,
  generateRectangle,
  type Rectangle,
  rectangleReader,
} from "../rectangle.ts";

/** `Rock` and `Fixed` have a bit each, so that hot loops can add them up without a branch. */
export enum Square {
  Empty = 0,
  Rock = 1,
  Fixed = 2,
}

export const DISH_SQUARES = ".O#";

export const readDish = rectangleReader(DISH_SQUARES, "dish");

export function dishRows({ squares, height, width }: Rectangle): string[] {
  return Array.from({ length: height }, (_, row) =>
    Array.from(squares.subarray(row * width, (row + 1) * width), (square) => DISH_SQUARES[square]).join(""),
  );
}

export type GenerateDishOptions = GenerateRectangleOptions;

/** A random dish, 100 × 100 by default, with 20% `O` and 16% `#`. The same options always give the same rows. */
export function generateDish(options: GenerateDishOptions): string[] {
  return generateRectangle(options, 100, (random) => {
    const share = random();
    if (share < 0.2) return "O";
    return share < 0.36 ? "#" : ".";
  });
}
