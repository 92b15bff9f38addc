/** All of a page's code that can solve a puzzle. It is a script of its own, so that a page can be made without it. */
import type { Puzzle, Rows } from "@orecart/core/puzzle";
import type { LoadedPuzzle } from "@orecart/grading";
import { loadPart } from "@orecart/puzzles/parts";
import { BUILT_IN, illustratorOf, PuzzleSolver, withOptions } from "@orecart/puzzles/portable";
import type { Illustrator } from "@orecart/report/drawing";
import type { Setup } from "./messages.ts";

/** `read` finds the rows in typed text, or throws an error that says what is wrong with it. */
export type Rules = LoadedPuzzle & { illustrator: Illustrator; read(text: string): Rows };
export type RulesOpener = (revealed: NonNullable<Setup["revealed"]>) => Promise<Rules>;

/** The exports of a user's file, whose script runs before this one. */
declare const ownPuzzle: { default: Puzzle };

const openRules: RulesOpener = async ({ builtIn, options }) => {
  const puzzle = withOptions(BUILT_IN.find(({ name }) => name === builtIn) ?? ownPuzzle.default, options);
  return {
    puzzle,
    grading: (await loadPart(puzzle.grading)) ?? {},
    mistakes: (await loadPart(puzzle.mistakes)) ?? [],
    illustrator: await illustratorOf(puzzle, options),
    read: (text) => new PuzzleSolver(puzzle).solveText(text).rows,
  };
};

Object.assign(globalThis, { openRules });
