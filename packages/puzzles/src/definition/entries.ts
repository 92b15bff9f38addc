/** From an entry that `sources` listed to its name and its rows. Containers must have been opened already. */
import { rowsOfJson, tryJson } from "@orecart/core/internal";
import { OrecartError, type Puzzle, type Rows } from "@orecart/core/puzzle";
import { decodeText } from "@orecart/core/text";
import { decodeLine, type Entry, readEntry } from "@orecart/sources";
import { isUndecided, type PuzzleSolver, type Solved, tidyRows } from "./solver.ts";

type LineEntry = Entry & { kind: "line" };

/** `json` is undefined if the line's text is not JSON. */
type ParsedLine = { line: number; text: string; json: unknown };

export function parseLine({ line, bytes }: LineEntry): ParsedLine {
  const text = decodeLine(bytes);
  return { line, text, json: tryJson(text) };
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

/** A line of JSON Lines is called `file#id`, or `file#line` if it has no id. */
export function lineName({ name, line }: LineEntry, id: string | number | undefined): string {
  return `${name}#${id ?? line}`;
}

/** The tidy rows, without solving them. */
export function rowsOfEntry(puzzle: Puzzle, entry: Entry, maxFileSize: number): Rows {
  if (entry.kind !== "line") return tidyRows(puzzle, decodeText(readEntry(entry, maxFileSize)));
  const { text, json } = parseLine(entry);
  return tidyRows(puzzle, text, rowsOnLine(json));
}

/** The tidy rows and their answers. It throws an error whose message says what is wrong with the entry. */
export function solveEntry(solver: PuzzleSolver, entry: Entry, maxFileSize: number): Solved {
  if (entry.kind === "line") return solveLine(solver, parseLine(entry));
  return solver.solveText(decodeText(readEntry(entry, maxFileSize)));
}

export function solveLine(solver: PuzzleSolver, { line, text, json }: ParsedLine): Solved {
  try {
    return solver.solveText(text, rowsOnLine(json));
  } catch (error) {
    if (!(error instanceof OrecartError) || isUndecided(error)) throw error;
    // The reader needs the line of the file, and not the row within that line.
    throw new OrecartError(error.code, error.reason, { line, column: error.column });
  }
}

function rowsOnLine(json: unknown): Rows | undefined {
  if (json !== undefined) return rowsOfJson(json);
  const expected = 'expected ["…"] or {"rows": ["…"]}, with each backslash doubled';
  throw new OrecartError("syntax", `found broken JSON; ${expected}`);
}
