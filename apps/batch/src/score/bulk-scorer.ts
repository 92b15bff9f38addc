/** Scores entries in a worker for output that nothing else looks at. A clean input then needs no row object. */
import type { Answer, Puzzle } from "@orecart/core/puzzle";
import type { Row } from "@orecart/pipeline";
import { type Bulk, type Cells, CONTAINER } from "@orecart/pipeline/worker";
import { columnsOf } from "@orecart/puzzles";
import { type Entry, received } from "@orecart/sources";
import { entryScorer, type ScoreSettings } from "./score-entry.ts";
import { addRow, addSolved, noTotals } from "./totals.ts";

export function bulkScorer(puzzle: Puzzle, settings: ScoreSettings): Bulk<Entry> {
  const columns = columnsOf(puzzle);
  const answers = puzzle.answers.length;
  // The columns are those of `scoreColumns`. One array serves every row, since each is written before the next.
  const cells: unknown[] = [
    "",
    "ok",
    ...[...columns, "message", ...(settings.added ?? [])].map(() => undefined),
  ];
  let totals = noTotals(puzzle);

  /** An answer that has a remark, or a value that must be converted or refused, takes the usual way. */
  const plainCells = (file: string, answer: Answer): Cells | undefined => {
    if (answer === null || answer.status !== undefined || answer.message !== undefined) return undefined;
    for (let index = 0; index < columns.length; index++) {
      const value = answer[columns[index]];
      const isPlain = Number.isFinite(value) || typeof value === "string";
      if (!isPlain && (value !== undefined || index < answers)) return undefined;
      cells[2 + index] = value;
    }
    cells[0] = file;
    addSolved(totals, puzzle, file, answer);
    return cells;
  };
  const score = entryScorer(puzzle, settings, plainCells);

  return {
    open: received,
    solve(entry) {
      const row = score(entry);
      if (row !== cells && row !== CONTAINER) addRow(totals, puzzle, row as Row);
      return row;
    },
    takeTotals() {
      const taken = totals;
      totals = noTotals(puzzle);
      return { totals: taken, failed: taken.problems.length > 0 };
    },
  };
}
