import { runOf } from "../src/cart/drawing/view.ts";
import { cart as definition } from "../src/cart/index.ts";
import { illustratorOf } from "../src/index.ts";

const puzzle = await illustratorOf(definition);

/** A floor as it is shown, with its run. */
export function cart(rows, options = {}) {
  const answer = definition.solve(rows, options);
  return {
    puzzle: { ...puzzle, options },
    rows,
    answer,
    view: puzzle.view(rows, answer),
    run: runOf(answer),
  };
}

export const TWO_TURNS = ["/\\..", "ST*.", "\\/.."];
export const LATE_LOOP = ["S\\.", "#/#"];
/** Leaves after 17,479 steps. */
export const LONG = [
  "#\\//.\\//\\#./",
  "../..\\\\/\\///",
  "//\\T\\\\\\\\//#.",
  "/\\\\//..\\\\/\\\\",
  "\\..\\###..\\..",
  ".\\/\\////./\\#",
  "#.\\\\//T../.\\",
  "//T../.T..\\/",
  "/\\././..\\\\T.",
  ".#/..T\\/S..#",
  "#/#\\./.\\..//",
  "#/\\/\\/\\/\\///",
];
/** Counts in its switches, and first repeats a state after 12,932,418 steps. */
export const COUNTER = ["##", "##", "#S", "##", "##"].map(
  (start, row) => `${start}${["###", "\\\\T", ".T.", "\\/T", "###"][row].repeat(19)}#`,
);
