/**
 * Writes rows straight into bytes. Nearly every row holds only numbers and text that needs no escaping, and is
 * copied cell by cell. Any other row is taken back, and is written by the CSV library or by `JSON.stringify`.
 */
import { createRequire } from "node:module";
import { Byte, ByteWriter, characterSet } from "./byte-writer.ts";
import { escapeCell } from "./cell-text.ts";

/** A row's values in the order of the columns, with undefined for a cell that does not apply. */
export type Cells = readonly unknown[];

/** Rows are added one by one, and are then taken together from `writer`. */
export abstract class RowBytes {
  readonly writer = new ByteWriter();

  abstract add(cells: Cells): void;
}

/** Text that begins with one of these cannot be taken for a formula. */
const CSV_FIRST = characterSet(/[\w./]/);
const CSV_PLAIN = characterSet(/[\w ./#:()+-]/);
const JSON_PLAIN = characterSet(/[ !#-[\]-~]/);
const LINE_END = Buffer.from("}\n");
const NULL = Buffer.from("null");

export class CsvBytes extends RowBytes {
  readonly #lineEnd: Uint8Array;

  constructor(lineEnd: string) {
    super();
    this.#lineEnd = Buffer.from(lineEnd);
  }

  add(cells: Cells): void {
    const writer = this.writer;
    const start = writer.length;
    if (!this.#addPlain(cells)) {
      writer.length = start;
      writer.text(quotedRecord(cells));
    }
    writer.bytes(this.#lineEnd);
  }

  #addPlain(cells: Cells): boolean {
    const writer = this.writer;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      if (index > 0) writer.byte(Byte.Comma);
      if (typeof cell === "number") writer.number(cell);
      else if (typeof cell === "string") {
        const first = cell.charCodeAt(0);
        // Every name from standard input begins with a dash, which a spreadsheet would take for a formula.
        if (first === Byte.Minus && cell.length > 1) writer.byte(Byte.Apostrophe);
        else if (cell !== "" && !CSV_FIRST[first]) return false;
        if (!writer.textWithin(CSV_PLAIN, cell)) return false;
      } else if (typeof cell === "boolean") writer.text(String(cell));
      else if (cell !== undefined) return false;
    }
    return true;
  }
}

let csv: typeof import("csv-stringify/sync") | undefined;

function quotedRecord(cells: Cells): string {
  csv ??= createRequire(import.meta.url)("csv-stringify/sync") as NonNullable<typeof csv>;
  const texts = cells.map((cell = "") => {
    if (typeof cell === "string") return escapeCell(cell);
    return typeof cell === "object" ? escapeCell(JSON.stringify(cell)) : String(cell);
  });
  // Many locales split on semicolons, and what followed one could then begin a formula.
  return csv.stringify([texts], { eof: false, quoted_match: /[;\t\n]/ });
}

/** Writes each row as an object on a line. A cell that does not apply is null. */
export class JsonBytes extends RowBytes {
  /** What comes before each value: `{"file":`, then `,"status":` and so on. */
  readonly #keys: Uint8Array[];

  constructor(columns: string[]) {
    super();
    this.#keys = columns.map((column, index) => Buffer.from(`${index === 0 ? "{" : ","}${toJson(column)}:`));
  }

  add(cells: Cells): void {
    const writer = this.writer;
    for (let index = 0; index < cells.length; index++) {
      writer.bytes(this.#keys[index]);
      writeJson(writer, cells[index]);
    }
    writer.bytes(LINE_END);
  }
}

/** Writes rows for the resume file, with commas between them. Cells are an array, without the empty ones at its end. */
export class JournalBytes extends RowBytes {
  add(cells: Cells): void {
    const writer = this.writer;
    let length = cells.length;
    while (length > 1 && cells[length - 1] === undefined) length--;
    for (let index = 0; index < length; index++) {
      writer.byte(index === 0 ? Byte.OpenArray : Byte.Comma);
      writeJson(writer, cells[index]);
    }
    writer.byte(Byte.CloseArray);
    writer.byte(Byte.Comma);
  }

  /** Writes an object with all its keys, whether or not they are columns. */
  addWhole(row: object): void {
    this.writer.text(`${toJson(row)},`);
  }

  take(): Uint8Array {
    if (this.writer.length > 0) this.writer.length--;
    return this.writer.take();
  }
}

function writeJson(writer: ByteWriter, cell: unknown): void {
  if (cell === undefined) writer.bytes(NULL);
  else if (typeof cell === "number" && Number.isFinite(cell)) writer.number(cell);
  else if (typeof cell !== "string" || !writePlainText(writer, cell)) writer.text(toJson(cell));
}

function writePlainText(writer: ByteWriter, text: string): boolean {
  writer.byte(Byte.Quote);
  const isPlain = writer.textWithin(JSON_PLAIN, text);
  if (isPlain) writer.byte(Byte.Quote);
  else writer.length--;
  return isPlain;
}

/** JSON escapes the C0 control characters, but a terminal also obeys DEL and the C1 range. */
function toJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\x7f-\x9f]/g,
    (character) => `\\u00${character.charCodeAt(0).toString(16)}`,
  );
}
