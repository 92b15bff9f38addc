/** From an entry that `sources` listed to its name and its rows. Containers must have been opened already. */
import { findGridFault, GAME_LINES, gridLines, rowsOfJson, tryJson } from "@orecart/core/internal";
import { OrecartError, type Puzzle, type Rows } from "@orecart/core/puzzle";
import { decodeText, tidyGames } from "@orecart/core/text";
import { decodeLine, type Entry, readEntry, type Splitting, withSplitAdvice } from "@orecart/sources";
import { isUndecided, nounOf, type PuzzleSolver, type Refusal, type Solved, tidyRows } from "./solver.ts";

type LineEntry = Entry & { kind: "line" };

/** `json` is undefined if the line's text is not JSON. */
type ParsedLine = { entry: LineEntry; text: string; json: unknown };

export function parseLine(entry: LineEntry): ParsedLine {
  const text = decodeLine(entry.bytes);
  return { entry, text, json: tryJson(text) };
}

/** The value on a line of JSON Lines. It is undefined for broken JSON, and for a whole file. */
export function jsonOf(entry: Entry): unknown {
  return entry.kind === "line" ? parseLine(entry).json : undefined;
}

export function entryName(entry: Entry, json: unknown = jsonOf(entry)): string {
  if (entry.kind !== "line") return entry.name;
  const id = (json as { id?: unknown } | null | undefined)?.id;
  // Parsing would round a long number, and two ids could become one.
  if (typeof id === "number" && !Number.isSafeInteger(id))
    return lineName(entry, /"id"\s*:\s*([-+.\de]+)/i.exec(decodeLine(entry.bytes))?.[1] ?? id);
  return lineName(entry, (typeof id === "string" && id !== "") || typeof id === "number" ? id : undefined);
}

/** A line of JSON Lines is called `file#id`, or `file#line` if it has no id. An array's element goes by its position. */
export function lineName({ name, line, position }: LineEntry, id: string | number | undefined): string {
  return `${name}#${id ?? position ?? line}`;
}

/** The tidy rows, without solving them. */
export function rowsOfEntry(puzzle: Puzzle, entry: Entry, maxFileSize: number): Rows {
  if (entry.kind !== "line") return tidyRows(puzzle, decodeText(readEntry(entry, maxFileSize)));
  const { text, json } = parseLine(entry);
  return tidyRows(puzzle, text, rowsOnLine(json));
}

/**
 * The tidy rows and their answers. It throws an error whose message says what is wrong with the entry. With
 * `advisesSplit`, that names the flag --split for a file of several inputs.
 */
export function solveEntry(
  solver: PuzzleSolver,
  entry: Entry,
  maxFileSize: number,
  advisesSplit = false,
): Solved {
  if (entry.kind === "line") return solveLine(solver, parseLine(entry));
  const bytes = readEntry(entry, maxFileSize);
  return solveFile(solver, entry, { bytes, text: decodeText(bytes) }, advisesSplit);
}

export function solveFile(
  solver: PuzzleSolver,
  entry: Entry,
  { bytes, text }: { bytes: Uint8Array; text: string },
  advisesSplit = false,
): Solved {
  try {
    return solver.solveText(text);
  } catch (error) {
    if (!(error instanceof OrecartError) || isUndecided(error)) throw error;
    if (advisesSplit && !(error as Refusal).otherPuzzle)
      throw withSplitAdvice(error, { name: entry.name, bytes }, splittingOf(solver.puzzle));
    const linesAbove = (entry.kind === "bytes" && entry.splitFrom?.linesAbove) || 0;
    if (linesAbove === 0) throw error;
    throw movedTo(error, {
      line: linesAbove + (error.line ?? 1),
      column: error.column,
    });
  }
}

export function solveLine(solver: PuzzleSolver, { entry, text, json }: ParsedLine): Solved {
  try {
    return solver.solveText(text, rowsOnLine(json));
  } catch (error) {
    if (!(error instanceof OrecartError) || isUndecided(error)) throw error;
    // The reader needs the line of the file, and not the row within that line. An array's element may begin anywhere in
    // its line, or take several, so its own columns would mislead.
    const column = entry.position === undefined ? error.column : undefined;
    throw movedTo(error, { line: entry.line, column });
  }
}

/** How a listing is to split this puzzle's files. */
export function splittingOf(puzzle: Puzzle): Splitting {
  const { squares, tidy, resembles } = puzzle;
  const noun = nounOf(puzzle);
  return {
    noun,
    form: tidy === tidyGames ? GAME_LINES : squares && !tidy ? gridLines(squares) : undefined,
    isWhole(lines) {
      try {
        const rows = tidyRows(puzzle, lines.join("\n"));
        return !(squares && findGridFault(rows, squares, noun)) && (resembles?.(rows.join("\n")) ?? true);
      } catch {
        return false;
      }
    },
  };
}

function movedTo({ code, reason, otherPuzzle }: Refusal, place: { line: number; column?: number }): Refusal {
  return Object.assign(new OrecartError(code, reason, place), { otherPuzzle });
}

function rowsOnLine(json: unknown): Rows | undefined {
  if (json !== undefined) return rowsOfJson(json);
  const expected = 'expected ["…"] or {"rows": ["…"]}, with each backslash doubled';
  throw new OrecartError("syntax", `found broken JSON; ${expected}`);
}
