import type { Puzzle } from "@orecart/core/puzzle";
import { catches, makeSuite, type Suite, searchCases } from "@orecart/grading";
import { BUILT_IN, loadPart, originOf } from "@orecart/puzzles";

export type PuzzleSuiteOptions = {
  /** Adds the cases that only the native runtime can take. */
  fullSize?: boolean;
  /** Searches for new cases, in place of the definition's. */
  seed?: number;
};

/** A puzzle's own suite, and a warning for each mistake that it fails to catch. */
export async function puzzleSuite(
  puzzle: Puzzle,
  { fullSize, seed }: PuzzleSuiteOptions = {},
): Promise<{ suite: Suite; warnings: string[] }> {
  const large = (fullSize && (await loadPart(puzzle.fullSizeCases))) || [];
  const grading = await loadPart(puzzle.grading);
  const own = seed === undefined ? await loadPart(puzzle.cases) : grading?.search?.(seed);
  const cases = [...(own ?? (await searchCases(puzzle, seed ?? 1))), ...large];
  // A search may find only one case for its group of mistakes, which must not weigh as much as a group of twelve.
  const suite = makeSuite(puzzle, cases, {
    weighsByCases: !own && !puzzle.weights,
    isSecret: () => !BUILT_IN.includes(originOf(puzzle).original),
  });
  // A puzzle that recognises mistakes itself answers for catching them.
  const mistakes = (!grading?.nameMistake && (await loadPart(puzzle.mistakes))) || [];
  const missed = mistakes.filter(
    (mistake) => !mistake.matches && !suite.cases.some((each) => catches(puzzle, mistake, each)),
  );
  const warnings = missed.map(
    ({ id }) => `no case catches the mistake ${id}; add one that does to the puzzle's cases`,
  );
  return { suite, warnings: [...new Set(warnings)] };
}
