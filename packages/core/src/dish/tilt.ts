/** Makes one tilt or spin at a time, on the whole grid. For many spins in a row, spinner.ts is far quicker. */
import { oneOf } from "../options.ts";
import type { Rectangle } from "../rectangle.ts";
import { dishRows, readDish, Square } from "./dish.ts";

/** The directions, in the order in which a spin tilts the dish. */
const DIRECTIONS = ["north", "west", "south", "east"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** The rows after every `O` has rolled as far as it can. */
export function tilt(input: string | readonly string[], direction: Direction): string[] {
  const dish = readDish(input);
  roll(dish, oneOf("direction", direction, DIRECTIONS));
  return dishRows(dish);
}

/** The rows after tilting north, west, south and east. */
export function spin(input: string | readonly string[]): string[] {
  const dish = readDish(input);
  for (const direction of DIRECTIONS) roll(dish, direction);
  return dishRows(dish);
}

/** Adds, for each `O` where it lies, the number of rows from its own to the bottom one. */
export function load(input: string | readonly string[]): number {
  const { squares, height, width } = readDish(input);
  let total = 0;
  for (let at = 0; at < squares.length; at++) {
    if (squares[at] === Square.Rock) total += height - Math.floor(at / width);
  }
  return total;
}

function roll({ squares, height, width }: Rectangle, direction: Direction): void {
  const [lanes, gap, length, stride] =
    direction === "north" || direction === "south" ? [width, 1, height, width] : [height, width, width, 1];
  const [edge, step] =
    direction === "north" || direction === "west" ? [0, stride] : [(length - 1) * stride, -stride];
  for (let lane = 0; lane < lanes; lane++) {
    let free = lane * gap + edge;
    for (let left = length, at = free; left > 0; left--, at += step) {
      if (squares[at] === Square.Fixed) free = at + step;
      else if (squares[at] === Square.Rock) {
        squares[at] = Square.Empty;
        squares[free] = Square.Rock;
        free += step;
      }
    }
  }
}
