/** Scores one entry: reads its bytes, solves it and makes its row. */
import { OrecartError, type Puzzle } from "@orecart/core/puzzle";
import { decodeText } from "@orecart/core/text";
import type { Row } from "@orecart/pipeline";
import { CONTAINER } from "@orecart/pipeline/worker";
import { isUndecided, type PuzzleOptions, PuzzleSolver, type Solved } from "@orecart/puzzles";
import { entryName, jsonOf, solveLine } from "@orecart/puzzles/entries";
import { type Entry, isContainer, Oversized, readEntry, Unreadable } from "@orecart/sources";

export type ScoreSettings = {
  options: PuzzleOptions;
  maxFileSize: number;
  /** Keep each input of at most this many characters in its row, as `input`: its tidy rows. */
  keepInput?: number;
  /** Give each row that was solved a `digest`, which is the same for the same tidy rows. */
  digest?: boolean;
};

export function entryScorer(
  puzzle: Puzzle,
  settings: ScoreSettings,
): (entry: Entry) => Row | typeof CONTAINER {
  const { options, maxFileSize, keepInput = -1, digest } = settings;
  // Only a leaderboard needs it, and every worker would pay for loading it.
  const crypto = digest ? process.getBuiltinModule("node:crypto") : undefined;
  const needsRows = keepInput >= 0 || digest;
  const solver = new PuzzleSolver(puzzle, options);
  const rowOf = (file: string, text: string, { rows, cells }: Solved): Row => {
    const row: Row = cells;
    row.file = file;
    if (text.length <= keepInput) row.input = rows;
    if (crypto) row.digest = crypto.hash("sha1", rows.join("\n"), "base64");
    return row;
  };

  return (entry) => {
    const json = jsonOf(entry);
    const file = entry.kind === "line" ? entryName(entry, json) : entry.name;
    try {
      if (entry.kind === "line") return rowOf(file, entry.text, solveLine(solver, entry, json));
      const bytes = readEntry(entry, maxFileSize);
      // A clean grid is solved straight from its bytes. Anything else is decoded and tidied.
      let row: Row | undefined = needsRows ? undefined : solver.solveBytes(bytes);
      if (row) row.file = file;
      else {
        if (isContainer(bytes, file)) return CONTAINER;
        const text = decodeText(bytes);
        row = rowOf(file, text, solver.solveText(text));
      }
      if (entry.kind === "bytes" && entry.note)
        row.message = [row.message ?? [], entry.note].flat().join("; ");
      return row;
    } catch (error) {
      // A file that is too large to be an input may still be an archive, which only opening it can show.
      if (error instanceof Oversized) return CONTAINER;
      if (error instanceof Unreadable) return { file, status: "unreadable", message: error.message };
      if (!(error instanceof OrecartError)) throw error;
      if (isUndecided(error)) return { file, status: "undecided", message: error.message };
      return { file, status: "invalid", message: error.message, cause: error.code };
    }
  };
}
