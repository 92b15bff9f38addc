import { wholeNumber } from "../flag-values.ts";
import type { PuzzleFlag } from "./puzzle.ts";

/** Shared by the puzzles that can loop. */
export const maxStepsFlag: PuzzleFlag = {
  flag: "--max-steps <n>",
  description: "call a longer run undecided",
  parse: wholeNumber(0),
};
