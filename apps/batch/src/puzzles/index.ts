import { cart } from "./cart.ts";
import type { Puzzle } from "./puzzle.ts";

/** The first is the default. */
export const PUZZLES: Puzzle[] = [cart];

export function puzzleNamed(name: string): Puzzle {
  const puzzle = PUZZLES.find((candidate) => candidate.name === name);
  if (!puzzle) throw new Error(`no puzzle is called ${name}`);
  return puzzle;
}
