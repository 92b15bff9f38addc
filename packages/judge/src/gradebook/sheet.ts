/** A CSV file in which cells can be changed while every other byte stays as it was. */
import { decodeText } from "@orecart/core/text";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";

const DELIMITERS = [",", ";", "\t"];
const LINE_ENDS = ["\r\r\n", "\r\n", "\n", "\r"];

/** `ends` are where each cell stops, in the text as UTF-8. */
export type SheetRow = { cells: string[]; line: number; start: number; ends: number[] };
export type Edit = { row: SheetRow; column: number; text: string };

export type Sheet = {
  delimiter: string;
  rows: SheetRow[];
  isUtf8: boolean;
  /** At most one edit a row. A row that is too short is filled out. */
  edited(edits: readonly Edit[]): Uint8Array;
};

/** The file as each delimiter reads it, or why that one cannot. */
export function readSheets(bytes: Uint8Array): (Sheet | Error)[] {
  const text = decodeText(bytes);
  const utf8 = Buffer.from(text);
  const encode = encoderOf(Buffer.from(bytes), text);
  return DELIMITERS.map((delimiter) => {
    try {
      const edited = (edits: readonly Edit[]) => encode(spliced(utf8, edits, delimiter));
      return { delimiter, rows: rowsOf(utf8, delimiter), isUtf8: encode(text).includes(utf8), edited };
    } catch (error) {
      return error as Error;
    }
  });
}

function rowsOf(utf8: Buffer, delimiter: string): SheetRow[] {
  const rows: SheetRow[] = [];
  let start = 0;
  let ends: number[] = [];
  parse(utf8, {
    delimiter,
    record_delimiter: LINE_ENDS,
    relax_column_count: true,
    relax_quotes: true,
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

function spliced(utf8: Buffer, edits: readonly Edit[], delimiter: string): string {
  let result = "";
  let done = 0;
  for (const { row, column, text } of edits.toSorted((a, b) => a.row.start - b.row.start)) {
    const lacking = Math.max(column + 1 - row.ends.length, 0);
    const end = row.ends[column - lacking];
    const start = lacking > 0 ? end : column === 0 ? row.start : row.ends[column - 1] + delimiter.length;
    const quoted = lacking === 0 && utf8.toString("utf8", start, end).startsWith('"');
    result += utf8.toString("utf8", done, start) + delimiter.repeat(lacking);
    result += stringify([[text]], { delimiter, quoted, eof: false });
    done = end;
  }
  return result + utf8.toString("utf8", done);
}

/** Writes text as `bytes` holds `text`, with the same byte order mark. */
function encoderOf(bytes: Buffer, text: string): (text: string) => Buffer {
  const unicode = [
    (text: string) => Buffer.from(text),
    (text: string) => Buffer.from(text, "utf16le"),
    (text: string) => Buffer.from(text, "utf16le").swap16(),
  ];
  for (const encode of unicode) {
    const mark = ["", "\ufeff"].find((mark) => encode(mark + text).equals(bytes));
    if (mark !== undefined) return (edited) => encode(mark + edited);
  }
  if (text.length !== bytes.length) throw new Error("its text is damaged; export it again");
  // It has a byte for each character, and the file itself is the table.
  const table = new Map(Array.from(text, (character, index) => [character, bytes[index]]));
  return (edited) => Buffer.from(Array.from(edited, (letter) => table.get(letter) ?? letter.charCodeAt(0)));
}
