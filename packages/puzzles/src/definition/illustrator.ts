import type { Puzzle } from "@orecart/core/puzzle";
import type { Illustrator } from "@orecart/report/drawing";
import type { PuzzleOptions } from "./options.ts";
import { loadPart } from "./parts.ts";
import { nounOf, PuzzleSolver } from "./solver.ts";

/** A puzzle's drawing under these options, as pages and the terminal take it. */
export async function illustratorOf(puzzle: Puzzle, options: PuzzleOptions = {}): Promise<Illustrator> {
  const drawing =
    (await loadPart(puzzle.drawing)) ?? (await import("./plain-drawing.ts")).plainDrawing(puzzle);
  const solver = new PuzzleSolver(puzzle, options);
  return {
    name: puzzle.name,
    noun: nounOf(puzzle),
    style: drawing.style,
    replay: drawing.replay,
    options,
    solve: (rows) => solver.solveRows(rows).cells,
    view: (rows, answer) => drawing.view(rows, answer, options),
  };
}
