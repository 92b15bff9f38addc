/** One entry, from its bytes to its row. */
import { rowsOfJson, tryJson } from "@orecart/core/internal";
import { OrecartError, type Puzzle } from "@orecart/core/puzzle";
import { decodeText } from "@orecart/core/text";
import type { Result, Row } from "@orecart/pipeline";
import { isUndecided, type PuzzleOptions, PuzzleSolver } from "@orecart/puzzles";
import { type Entry, isContainer, Oversized, readEntry, Unreadable } from "@orecart/sources";

export type ScoreSettings = {
  options: PuzzleOptions;
  maxFileSize: number;
  /** Keep each input of at most this many characters in its row, as `input`: its tidy rows. */
  keepInput?: number;
  /** Give each row that was solved a `digest`, which is the same for the same tidy rows. */
  digest?: boolean;
};

export function entryScorer(puzzle: Puzzle, { options, maxFileSize, keepInput = -1, digest }: ScoreSettings) {
  const crypto = digest ? process.getBuiltinModule("node:crypto") : undefined;
  const needsRows = keepInput >= 0 || digest;
  const solver = new PuzzleSolver(puzzle, options);
  const solve = (file: string, text: string, given?: string[]): Row => {
    const { rows, cells } = solver.solveText(text, given);
    const row: Row = cells;
    row.file = file;
    if (text.length <= keepInput) row.input = rows;
    if (crypto) row.digest = crypto.hash("sha1", rows.join("\n"), "base64");
    return row;
  };

  return (entry: Entry): Result => {
    let file = entry.name;
    try {
      if (entry.kind === "line") {
        const json = tryJson(entry.text);
        file = lineName(entry, json);
        if (json === undefined) {
          throw new OrecartError(
            "syntax",
            'found broken JSON; expected ["…"] or {"rows": ["…"]}, with each backslash doubled',
          );
        }
        return solve(file, entry.text, rowsOfJson(json));
      }
      const bytes = readEntry(entry, maxFileSize);
      let row: Row | undefined = needsRows ? undefined : solver.solveBytes(bytes);
      if (row) row.file = file;
      else if (isContainer(bytes, file)) return null;
      else row = solve(file, decodeText(bytes));
      if (entry.kind === "bytes" && entry.note)
        row.message = [row.message ?? [], entry.note].flat().join("; ");
      return row;
    } catch (error) {
      if (error instanceof Oversized) return null;
      if (error instanceof Unreadable) return { file, status: "unreadable", message: error.message };
      if (!(error instanceof OrecartError)) throw error;
      // Within one line of JSON Lines, the line that matters is the file's.
      const placed =
        entry.kind === "line"
          ? new OrecartError(error.code, error.reason, { line: entry.line, column: error.column })
          : error;
      return isUndecided(error)
        ? { file, status: "undecided", message: error.message }
        : { file, status: "invalid", message: placed.message, cause: error.code };
    }
  };
}

/** `file#id`, or `file#line` for a line without an id. */
export function lineName({ name, line, text }: Entry & { kind: "line" }, json: unknown): string {
  const id = (json as { id?: unknown } | null | undefined)?.id;
  // Parsing would round a long number, and two ids could become one.
  if (typeof id === "number" && !Number.isSafeInteger(id))
    return `${name}#${/"id"\s*:\s*([-+.\de]+)/i.exec(text)?.[1] ?? id}`;
  return `${name}#${(typeof id === "string" && id !== "") || typeof id === "number" ? id : line}`;
}
