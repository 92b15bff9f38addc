import { parseFloor, simulate } from "@orecart/core";

export const cart = (rows, options?) => ({
  puzzle: "cart" as const,
  rows,
  run: simulate(parseFloor(rows), options),
});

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
