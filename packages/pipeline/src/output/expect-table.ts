/** Reads claims: a CSV file as spreadsheets save it, or an earlier run in JSON Lines. */
import { readFileSync } from "node:fs";
import { tryJson } from "@orecart/core/internal";
import { decodeText } from "@orecart/core/text";
import { columnKey, findHeader, isFilled, linesIn, parseCsv } from "@orecart/sources";
import { escapeCell } from "./cell-text.ts";

/** The header is looked for in this many characters. */
const HEAD_LENGTH = 1 << 16;

/** The cells are spelt as in our own CSV. */
export type ClaimTable = { records: string[][]; columnIndexOf(column: string): number };

/** Returns the records of a file that has the column `key` and one of `answers`. Each has a value for `key`. */
export function readClaimTable(path: string, key: string, answers: string[]): ClaimTable {
  const text = decodeText(readFileSync(path));
  const hasColumns = (titles: string[]) => {
    const keys = titles.map(columnKey);
    return keys.includes(columnKey(key)) && answers.some((answer) => keys.includes(columnKey(answer)));
  };
  const table = /^\s*\{/.test(text) ? jsonTable(text) : csvTable(text, hasColumns);
  if (!table || !hasColumns(table.titles))
    throw new Error(`found no header with the columns ${key} and ${answers.join(" or ")}`);
  const { titles, records, lineOf, delimiter } = table;
  const columns = titles.map(columnKey);
  const columnIndexOf = (column: string) => columns.indexOf(columnKey(column));
  const repeated = [key, ...answers].find(
    (column) => columnIndexOf(column) !== columns.lastIndexOf(columnKey(column)),
  );
  if (repeated) throw new Error(`line ${lineOf(-1)}: found the column ${repeated} twice`);

  const nameAt = columnIndexOf(key);
  const fits = (cells: string[]) =>
    cells[nameAt]?.trim() && (cells.length <= columns.length || !cells.slice(columns.length).some(isFilled));
  const odd = records.findIndex((cells) => !fits(cells) && cells.some(isFilled));
  if (odd < 0)
    return { records: records.filter((cells) => fits(cells) && isFilled(cells[nameAt])), columnIndexOf };
  const cause = records[odd][nameAt]?.trim()
    ? `expected at most ${columns.length} cells; quote a name that holds '${delimiter}'`
    : `the ${key} is empty, so its claim belongs to nothing`;
  throw new Error(`line ${lineOf(odd)}: ${cause}`);
}

/** `lineOf` gives the line on which a record begins. The header's index is -1. */
type Table = { titles: string[]; records: string[][]; lineOf(index: number): number; delimiter?: string };

function csvTable(text: string, hasColumns: (titles: string[]) => boolean): Table | undefined {
  const header = findHeader(text.slice(0, HEAD_LENGTH), (cells) => hasColumns(cells) || undefined);
  if (!header) return undefined;
  const { cells: titles, delimiter, index, line } = header;
  // The parser is much quicker with one line end to look for.
  const all = parseCsv(Buffer.from(text), delimiter, text.includes("\r") ? {} : { record_delimiter: "\n" });
  const lineOf = (at: number) =>
    all.slice(index, index + at + 1).reduce((sum, cells) => sum + linesIn(cells), line);
  return { titles, records: all.slice(index + 1), lineOf, delimiter };
}

function jsonTable(text: string): Table {
  const places = new Map<string, number>();
  const records = text.split(/\r{0,2}\n|\r/).map((line, index) => {
    const row = isFilled(line) ? tryJson(line) : {};
    if (typeof row !== "object" || row === null || Array.isArray(row))
      throw new Error(`line ${index + 1}: found broken JSON; expected one object on each line`);
    const cells: string[] = [];
    for (const [title, value] of Object.entries(row)) {
      if (!places.has(title)) places.set(title, places.size);
      const cell = typeof value === "string" ? escapeCell(value) : JSON.stringify(value);
      cells[places.get(title) as number] = value === null ? "" : cell;
    }
    return cells;
  });
  return { titles: [...places.keys()], records, lineOf: (index) => Math.max(index, 0) + 1 };
}
