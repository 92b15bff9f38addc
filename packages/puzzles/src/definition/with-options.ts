/** The judge knows nothing of a puzzle's flags, so it is given a puzzle that has them built in. */
import type { Case, Grading, Lazy, Puzzle } from "@orecart/core/puzzle";
import type { OpenedPuzzle } from "./open.ts";
import type { PuzzleOptions } from "./options.ts";
import { loadPart, origins } from "./parts.ts";

/** A case may grow by this many rows and columns. */
const MOST_ENLARGED = 60;

function spelt(options: PuzzleOptions, names: string[]): string {
  return JSON.stringify(names.toSorted().map((name) => [name, options[name]]));
}

export function openedWith<Opened extends OpenedPuzzle>(opened: Opened, options: PuzzleOptions): Opened {
  const names = Object.keys(options);
  if (names.length === 0) return opened;
  const identity = `${opened.identity}, with ${spelt(options, names)}`;
  return { ...opened, puzzle: withOptions(opened.puzzle, options), identity, options };
}

export function withOptions(puzzle: Puzzle, options: PuzzleOptions = {}): Puzzle {
  const names = Object.keys(options);
  if (names.length === 0) return puzzle;
  const { accepts } = puzzle;
  const changing = names.filter((name) => !puzzle.options?.[name].keepsAnswers);
  const bound: Puzzle = {
    ...puzzle,
    ...(changing.length > 0 && underOtherRules(puzzle, options)),
    solve: (rows) => puzzle.solve(rows, options),
    solveBytes: undefined,
    accepts: accepts && ((got, expected, rows) => accepts(got, expected, rows, options)),
  };
  origins.set(bound, { original: puzzle, rules: changing.length > 0 ? spelt(options, changing) : undefined });
  return bound;
}

function underOtherRules(puzzle: Puzzle, options: PuzzleOptions): Partial<Puzzle> {
  // The known mistakes and the walk-through describe the usual rules, and would mislead a learner under others.
  const grading = async (): Promise<Grading> => {
    const { isFair, shrink, search, clues } = (await loadPart(puzzle.grading)) ?? {};
    return {
      isFair: isFair && ((rows) => isFair(rows, options)),
      search: search && ((seed) => madeFair(search(seed), puzzle, options, isFair)),
      shrink,
      clues,
    };
  };
  const fair = (cases: Lazy<readonly Case[]> | undefined) =>
    cases &&
    (async () => madeFair(await loadPart(cases), puzzle, options, (await loadPart(puzzle.grading))?.isFair));
  return {
    mistakes: undefined,
    grading,
    cases: fair(puzzle.cases),
    fullSizeCases: fair(puzzle.fullSizeCases),
  };
}

/** Gives a larger input to each case that only the flags make unfair, such as a map too small for longer runs. */
function madeFair(
  cases: readonly Case[],
  { generate }: Puzzle,
  options: PuzzleOptions,
  isFair: Grading["isFair"] = () => true,
): Case[] {
  return cases.map((each, index) => {
    const { id, rows } = each;
    if (isFair(rows, options) || !isFair(rows)) return each;
    for (let extra = 1; extra <= MOST_ENLARGED; extra++) {
      const height = rows.length + extra;
      // Some flags allow only certain sizes, which a square meets on both sides at once.
      for (const width of [rows[0].length + extra, height]) {
        const larger = generate?.({ seed: index + 1, height, width });
        if (larger && isFair(larger, options)) return { ...each, rows: larger };
      }
    }
    throw new Error(
      `under these flags, the case ${id} has no answer that the rules define, even when enlarged`,
    );
  });
}
