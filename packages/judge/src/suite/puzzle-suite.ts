import { loadPart } from "@orecart/core/internal";
import type { Puzzle } from "@orecart/core/puzzle";
import { searchCases } from "./search.ts";
import { makeSuite, type Suite } from "./suite.ts";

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
  const own =
    seed === undefined ? await loadPart(puzzle.cases) : (await loadPart(puzzle.grading))?.search?.(seed);
  const { cases, warnings } = own ? { cases: own, warnings: [] } : await searchCases(puzzle, seed ?? 1);
  return { suite: makeSuite(puzzle, [...cases, ...large]), warnings };
}
