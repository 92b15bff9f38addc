/** A CSV file in which cells can be changed while every other byte stays as it was. */

import { createRequire } from "node:module";
import { decodeWithEncoding, type Encoding, toWindows1252 } from "@orecart/core/internal";
import { parseCsv } from "@orecart/sources";

/** `ends` are where each cell stops, in the text as UTF-8. */
export type SheetRow = { cells: string[]; line: number; start: number; ends: number[] };
export type Edit = { row: SheetRow; column: number; text: string };

export type Sheet = {
  delimiter: string;
  rows: SheetRow[];
  /** The whole text, with at most one edit a row. A row that is too short is filled out. */
  edited(edits: readonly Edit[]): string;
  /** Only these rows and columns, with each cell that is not edited quoted as it was. */
  excerpt(rows: readonly SheetRow[], columns: readonly number[], edits: readonly Edit[]): string;
  /** Text in the file's own encoding, or else in UTF-8, with a byte order mark if the file has one. */
  encoded(text: string, asUtf8: boolean): Uint8Array;
};

export function readSheet(bytes: Uint8Array, delimiter: string): Sheet {
  const { text, encoding, hasMark } = decodeWithEncoding(bytes);
  const utf8 = Buffer.from(text);
  return {
    delimiter,
    rows: rowsOf(utf8, delimiter),
    edited: (edits) => spliced(utf8, edits, delimiter),
    excerpt: (rows, columns, edits) => excerptOf(utf8, rows, columns, edits, delimiter),
    encoded: (edited, asUtf8) => encode((hasMark ? "\ufeff" : "") + edited, asUtf8 ? "utf-8" : encoding),
  };
}

function rowsOf(utf8: Buffer, delimiter: string): SheetRow[] {
  const rows: SheetRow[] = [];
  let start = 0;
  let ends: number[] = [];
  parseCsv(utf8, delimiter, {
    cast(cell, { bytes }) {
      ends.push(bytes);
      return cell;
    },
    on_record(cells: string[], { bytes, lines }) {
      // The last cell is counted together with its line end.
      let end = bytes;
      while (end > start && "\r\n".includes(String.fromCharCode(utf8[end - 1]))) end--;
      rows.push({ cells: cells.map((cell) => cell.trim()), line: lines, start, ends: ends.with(-1, end) });
      [start, ends] = [bytes, []];
      return null;
    },
  });
  return rows;
}

/** Where a cell begins and ends. One that the row is too short for is empty, at the row's end. */
function spanOf({ start, ends }: SheetRow, column: number, delimiter: string): [start: number, end: number] {
  if (column >= ends.length) return [ends[ends.length - 1], ends[ends.length - 1]];
  return [column === 0 ? start : ends[column - 1] + delimiter.length, ends[column]];
}

/** `text` as a cell, in quotes if it needs them or the cell that it replaces had them. */
function cellFor(text: string, replaced: string, delimiter: string): string {
  const { stringify }: typeof import("csv-stringify/sync") = createRequire(import.meta.url)(
    "csv-stringify/sync",
  );
  return stringify([[text]], { delimiter, quoted: replaced.startsWith('"'), eof: false });
}

function spliced(utf8: Buffer, edits: readonly Edit[], delimiter: string): string {
  let result = "";
  let done = 0;
  for (const { row, column, text } of edits.toSorted((a, b) => a.row.start - b.row.start)) {
    const [start, end] = spanOf(row, column, delimiter);
    result +=
      utf8.toString("utf8", done, start) + delimiter.repeat(Math.max(column + 1 - row.ends.length, 0));
    result += cellFor(text, utf8.toString("utf8", start, end), delimiter);
    done = end;
  }
  return result + utf8.toString("utf8", done);
}

function excerptOf(
  utf8: Buffer,
  rows: readonly SheetRow[],
  columns: readonly number[],
  edits: readonly Edit[],
  delimiter: string,
): string {
  const byRow = new Map(edits.map((edit) => [edit.row, edit]));
  const lineEnd = utf8.includes("\r\n") ? "\r\n" : "\n";
  const lines = rows.map((row) => {
    const edit = byRow.get(row);
    const cells = columns.map((column) => {
      const cell = utf8.toString("utf8", ...spanOf(row, column, delimiter));
      return edit?.column === column ? cellFor(edit.text, cell, delimiter) : cell;
    });
    return cells.join(delimiter) + lineEnd;
  });
  return lines.join("");
}

function encode(text: string, encoding: Encoding): Uint8Array {
  if (encoding === "windows-1252") return toWindows1252(text);
  const bytes = Buffer.from(text, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
