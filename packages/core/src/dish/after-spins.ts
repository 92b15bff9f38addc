import { dishRows, readDish, Square } from "./dish.ts";
import { dishSpins } from "./solve.ts";

/** The rows after `spins` spins, every one of which is made. */
export function rowsAfterSpins(rows: readonly string[], spins: number): string[] {
  const dish = readDish(rows);
  const { initial, next } = dishSpins(dish);
  let rocks = initial;
  for (let spin = 0; spin < spins; spin++) rocks = next(rocks);
  const squares = dish.squares.map(
    (square, at) => (square & Square.Fixed) | ((rocks[at >> 5] >>> (at & 31)) & Square.Rock),
  );
  return dishRows({ ...dish, squares });
}
