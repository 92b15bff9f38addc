import { type Rectangle, rectangleReader } from "../rectangle.ts";

/** `Rock` and `Fixed` have a bit each, so that hot loops can add them up without a branch. */
export enum Square {
  Empty = 0,
  Rock = 1,
  Fixed = 2,
}

const SQUARES = ".O#";

export const readDish = rectangleReader(SQUARES, "dish");

export function dishRows({ squares, height, width }: Rectangle): string[] {
  return Array.from({ length: height }, (_, row) =>
    Array.from(squares.subarray(row * width, (row + 1) * width), (square) => SQUARES[square]).join(""),
  );
}
