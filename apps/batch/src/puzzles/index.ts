import { cart } from "./cart.ts";
import { cubes } from "./cubes.ts";
import { dish } from "./dish.ts";
import type { Puzzle } from "./puzzle.ts";
import { route } from "./route.ts";

/** The first is the default. */
export const PUZZLES: Puzzle[] = [cart, dish, cubes, route];

export function puzzleNamed(name: string): Puzzle {
  const puzzle = PUZZLES.find((candidate) => candidate.name === name);
  if (!puzzle) throw new Error(`no puzzle is called ${name}`);
  return puzzle;
}
