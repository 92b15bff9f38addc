import { type PuzzleOption, parseWhole } from "@orecart/core/puzzle";

/** The `--max-steps` option, which is shared by the puzzles that can loop. */
export const maxSteps: PuzzleOption<number> = {
  description: "call a longer run undecided",
  value: "n",
  keepsAnswers: true,
  parse: parseWhole(0),
};
