/** One entry, from its bytes to its row: read, decode, tidy if need be, solve. */
import { OrecartError } from "@orecart/core";
import { rowsOfJson, tryJson } from "@orecart/core/internal";
import { decodeText, type Tidied } from "@orecart/core/text";
import type { Result, Row } from "../pipeline/job.ts";
import { PUZZLES, puzzleNamed } from "../puzzles/index.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import type { Entry } from "../sources/entry.ts";
import { Oversized, readEntry, Unreadable } from "../sources/read-entry.ts";
import { containerOf } from "../sources/sniff.ts";

/** The puzzle's own flags come in the same object. */
export type ScoreSettings = {
  puzzle: string;
  maxFileSize: number;
  /** Keep each input of at most this many characters in its row, as `input`: its tidy rows. */
  keepInput?: number;
};

/** In a hurry, a longer input is left to the workers. */
const HURRIED_LENGTH = 4096;

/** Returns undefined only in a `hurry`, for an entry that would take long. */
export function scoreEntry(entry: Entry, settings: ScoreSettings, hurry: boolean): Result | undefined {
  let file = entry.name;
  try {
    if (entry.kind === "line") {
      if (hurry && entry.text.length > HURRIED_LENGTH) return undefined;
      const json = tryJson(entry.text);
      file = lineName(entry, json);
      if (json === undefined) {
        throw new OrecartError(
          "syntax",
          'found broken JSON; expected ["…"] or {"rows": ["…"]}, with each backslash doubled',
        );
      }
      return solve(file, rowsOfJson(json), entry.text, settings, hurry);
    }
    if (hurry && entry.kind === "zipped" && entry.size > HURRIED_LENGTH) return undefined;
    const bytes = readEntry(entry, settings.maxFileSize);
    if (containerOf(bytes, file)) return null;
    if (hurry && bytes.length > HURRIED_LENGTH) return undefined;
    const text = decodeText(bytes);
    return solve(file, text, text, settings, hurry);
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
}

/** `file#id`, or `file#line` for a line without an id. */
export function lineName({ name, line, text }: Entry & { kind: "line" }, json: unknown): string {
  const id = (json as { id?: unknown } | null | undefined)?.id;
  // Parsing would round a long number, and two ids could become one.
  if (typeof id === "number" && !Number.isSafeInteger(id))
    return `${name}#${/"id"\s*:\s*([-+.\de]+)/i.exec(text)?.[1] ?? id}`;
  return `${name}#${(typeof id === "string" && id !== "") || typeof id === "number" ? id : line}`;
}

function isUndecided({ code }: OrecartError): boolean {
  return code === "undecided" || code === "does-not-fit";
}

/** Tries the input as `clean` first, so that a clean file never pays for tidying. */
function solve(
  file: string,
  clean: string | string[],
  text: string,
  settings: ScoreSettings,
  hurry: boolean,
): Row | undefined {
  const puzzle = puzzleNamed(settings.puzzle);
  const attempt = (input: string | string[], notes?: string[]) => {
    const row: Row | undefined = puzzle.solve(input, settings, hurry);
    if (!row) return undefined;
    // Copying the answer into a new row would cost as much as simulating a typical floor.
    row.file = file;
    row.status ??= "ok";
    if (notes?.length) row.message = [row.message ?? [], notes].flat().join("; ");
    if (text.length <= (settings.keepInput ?? -1))
      row.input = typeof input === "string" ? input.trimEnd().split(/\r?\n/) : input;
    return row;
  };
  try {
    return attempt(clean);
  } catch (error) {
    if (!(error instanceof OrecartError) || isUndecided(error)) throw error;
  }
  let tidied: Tidied | undefined;
  try {
    tidied = puzzle.tidy(text);
    return attempt(tidied.rows, tidied.notes);
  } catch (error) {
    if (!(error instanceof OrecartError) || isUndecided(error)) throw error;
    const { code, reason, line, column } = tidied?.locate(error) ?? error;
    throw new OrecartError(code, [reason, ...(tidied?.notes ?? []), ...hint(puzzle, text)].join("; "), {
      line,
      column,
    });
  }
}

function hint(refusing: Puzzle, text: string): string[] {
  const looksLike = (puzzle: Puzzle) => {
    try {
      return puzzle.resembles(puzzle.tidy(text).rows.join("\n"));
    } catch {
      return false;
    }
  };
  const other =
    text.length > 1 << 20 ? undefined : PUZZLES.find((puzzle) => puzzle !== refusing && looksLike(puzzle));
  return other ? [`this looks like the ${other.name} puzzle: try --puzzle ${other.name}`] : [];
}
