/** Scores one entry: reads its bytes, solves it and makes its row. */
import { type Answer, OrecartError, type Puzzle } from "@orecart/core/puzzle";
import { decodeText } from "@orecart/core/text";
import type { Row } from "@orecart/pipeline";
import { CONTAINER } from "@orecart/pipeline/worker";
import { isUndecided, type PuzzleOptions, PuzzleSolver, type Refusal, type Solved } from "@orecart/puzzles";
import { entryName, lineName, parseLine, solveFile, solveLine } from "@orecart/puzzles/entries";
import { type Entry, isContainer, Oversized, readEntry, Unreadable } from "@orecart/sources";
import { digestOfRefused, digestOfRows } from "./digest.ts";
import { PlainLineReader } from "./plain-line.ts";

export type ScoreSettings = {
  options: PuzzleOptions;
  maxFileSize: number;
  /** Keep each input of at most this many characters in its row, as `input`: its tidy rows. */
  keepInput?: number;
  /** Give each row a `digest`, which is the same for the same tidy rows. */
  digest?: boolean;
  /** Whether the listing splits files. */
  split?: boolean;
  /** The columns of --with. */
  added?: string[];
};

/** `shortcut` is offered the answer to each clean input, and may give something to stand for its row. */
export function entryScorer<Short = never>(
  puzzle: Puzzle,
  settings: ScoreSettings,
  shortcut?: (file: string, answer: Answer) => Short | undefined,
): (entry: Entry) => Row | Short | typeof CONTAINER {
  const { options, maxFileSize, keepInput = -1, digest, split = false } = settings;
  const solvesBytes = puzzle.solveBytes !== undefined && keepInput < 0 && !digest;
  const solver = new PuzzleSolver(puzzle, options);
  const plainLines = new PlainLineReader();
  const rowOf = (file: string, text: string, { rows, cells }: Solved): Row => {
    const row: Row = cells;
    row.file = file;
    if (text.length <= keepInput) row.input = rows;
    if (digest) row.digest = digestOfRows(rows);
    if (cells.status === "undecided") row.cause = "undecided";
    return row;
  };

  /** A clean input is solved straight from its bytes. Anything else gives undefined, and is decoded and tidied. */
  const solveClean = (file: string, bytes: Uint8Array): Row | Short | undefined => {
    const answer = solvesBytes ? solver.solveBytes(bytes) : undefined;
    if (answer === undefined) return undefined;
    return shortcut?.(file, answer) ?? rowOf(file, "", { rows: [], cells: solver.cellsOf(answer) });
  };

  const score = (entry: Entry): Row | Short | typeof CONTAINER => {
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
      const clean = noteOf(entry) === undefined ? solveClean(file, bytes) : undefined;
      if (clean) return clean;
      if (isContainer(bytes, file)) return CONTAINER;
      const text = decodeText(bytes);
      return withNote(rowOf(file, text, solveFile(solver, entry, { bytes, text }, !split)), entry);
    } catch (error) {
      // A file that is too large to be an input may still be an archive, which only opening it can show.
      if (error instanceof Oversized) return CONTAINER;
      if (!(error instanceof OrecartError || error instanceof Unreadable)) throw error;
      const status =
        error instanceof Unreadable ? "unreadable" : isUndecided(error) ? "undecided" : "invalid";
      const row: Row = {
        file,
        status,
        message: error.message,
        cause: error.code,
        otherPuzzle: (error as Refusal).otherPuzzle,
      };
      if (digest) row.digest = digestOfRefused(puzzle, entry, maxFileSize);
      return withNote(row, entry);
    }
  };
  if (!split || !digest) return score;
  // A leaderboard needs the file of each input, which its name does not show, since a file's own may have a # in it.
  return (entry) => {
    const row = score(entry);
    const splitFrom =
      entry.kind === "line" ? entry.name : "splitFrom" in entry ? entry.splitFrom?.file : undefined;
    return row === CONTAINER ? row : { ...row, splitFrom };
  };
}

const noteOf = (entry: Entry) => (entry.kind === "bytes" ? entry.note : undefined);

function withNote(row: Row, entry: Entry): Row {
  const note = noteOf(entry);
  if (note) row.message = [row.message ?? [], note].flat().join("; ");
  return row;
}
