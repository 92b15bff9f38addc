/** Scores one entry: reads its bytes, solves it and makes its row. */
import { type Answer, OrecartError, type Puzzle } from "@orecart/core/puzzle";
import { decodeText } from "@orecart/core/text";
import type { Row } from "@orecart/pipeline";
import { CONTAINER } from "@orecart/pipeline/worker";
import { isUndecided, type PuzzleOptions, PuzzleSolver, type Solved } from "@orecart/puzzles";
import { entryName, lineName, parseLine, solveLine } from "@orecart/puzzles/entries";
import { type Entry, isContainer, Oversized, readEntry, Unreadable } from "@orecart/sources";
import { PlainLineReader } from "./plain-line.ts";

export type ScoreSettings = {
  options: PuzzleOptions;
  maxFileSize: number;
  /** Keep each input of at most this many characters in its row, as `input`: its tidy rows. */
  keepInput?: number;
  /** Give each row that was solved a `digest`, which is the same for the same tidy rows. */
  digest?: boolean;
};

/** `shortcut` is offered the answer to each clean input, and may give something to stand for its row. */
export function entryScorer<Short = never>(
  puzzle: Puzzle,
  settings: ScoreSettings,
  shortcut?: (file: string, answer: Answer) => Short | undefined,
): (entry: Entry) => Row | Short | typeof CONTAINER {
  const { options, maxFileSize, keepInput = -1, digest } = settings;
  // Only a leaderboard needs it, and every worker would pay for loading it.
  const crypto = digest ? process.getBuiltinModule("node:crypto") : undefined;
  const solvesBytes = puzzle.solveBytes !== undefined && keepInput < 0 && !digest;
  const solver = new PuzzleSolver(puzzle, options);
  const plainLines = new PlainLineReader();
  const rowOf = (file: string, text: string, { rows, cells }: Solved): Row => {
    const row: Row = cells;
    row.file = file;
    if (text.length <= keepInput) row.input = rows;
    if (crypto) row.digest = crypto.hash("sha1", rows.join("\n"), "base64");
    return row;
  };

  /** A clean input is solved straight from its bytes. Anything else gives undefined, and is decoded and tidied. */
  const solveClean = (file: string, bytes: Uint8Array): Row | Short | undefined => {
    const answer = solvesBytes ? solver.solveBytes(bytes) : undefined;
    if (answer === undefined) return undefined;
    return shortcut?.(file, answer) ?? Object.assign(solver.cellsOf(answer), { file });
  };

  return (entry) => {
    let file = entry.name;
    try {
      if (entry.kind === "line") {
        const plain = solvesBytes ? plainLines.read(entry.bytes) : undefined;
        if (plain) file = lineName(entry, plain.id);
        const clean = plain && solveClean(file, plain.bytes);
        if (clean) return clean;
        const parsed = parseLine(entry);
        file = entryName(entry, parsed.json);
        return rowOf(file, parsed.text, solveLine(solver, parsed));
      }
      const bytes = readEntry(entry, maxFileSize);
      const note = entry.kind === "bytes" ? entry.note : undefined;
      const clean = note === undefined ? solveClean(file, bytes) : undefined;
      if (clean) return clean;
      if (isContainer(bytes, file)) return CONTAINER;
      const text = decodeText(bytes);
      const row = rowOf(file, text, solver.solveText(text));
      if (note) row.message = [row.message ?? [], note].flat().join("; ");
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
