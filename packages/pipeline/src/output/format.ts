import { createRequire } from "node:module";
import { escapeCell } from "./cell-text.ts";

/** A result as plain JSON. Its job's columns are printed; any other key is detail for summaries and reports. */
export type Row = Record<string, unknown>;

export const FORMATS = ["csv", "jsonl"] as const;
export type Style = { format: (typeof FORMATS)[number]; excel: boolean };

export type Formatter = { header: string; rows(rows: Row[]): string };

export function formatter(columns: string[], { format, excel }: Style): Formatter {
  if (format === "jsonl")
    return { header: "", rows: (rows) => rows.map((row) => jsonLine(columns, row)).join("") };
  const end = excel ? "\r\n" : "\n";
  return {
    header: `${excel ? "\ufeff" : ""}${columns.join(",")}${end}`,
    rows(rows) {
      let text = "";
      for (const row of rows) text += (plainRecord(columns, row) ?? quotedRecord(columns, row)) + end;
      return text;
    },
  };
}

/** The columns alone, with `null` for a cell that does not apply. */
export function publicRow(columns: string[], row: Row): Row {
  const cells: Row = {};
  for (const column of columns) cells[column] = row[column] ?? null;
  return cells;
}

function jsonLine(columns: string[], row: Row): string {
  const cells = publicRow(columns, row);
  // JSON escapes the C0 control characters, but a terminal also obeys DEL and the C1 range.
  return `${JSON.stringify(cells).replace(/[\x7f-\x9f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`)}\n`;
}

/** Matches text that needs neither quoting nor escaping. */
const PLAIN = /^[\w./][\w ./#:()+-]*$/;

/** Nearly every row needs no quoting, and joining it is several times quicker than the library. */
function plainRecord(columns: string[], row: Row): string | undefined {
  let text = "";
  for (let index = 0; index < columns.length; index++) {
    const cell = row[columns[index]] ?? "";
    if (typeof cell === "string" ? cell !== "" && !PLAIN.test(cell) : typeof cell === "object")
      return undefined;
    text += index === 0 ? cell : `,${cell}`;
  }
  return text;
}

let csv: typeof import("csv-stringify/sync") | undefined;

function quotedRecord(columns: string[], row: Row): string {
  csv ??= createRequire(import.meta.url)("csv-stringify/sync") as NonNullable<typeof csv>;
  const cells = columns.map((column) => {
    const cell = row[column] ?? "";
    if (typeof cell === "string") return escapeCell(cell);
    return typeof cell === "object" ? escapeCell(JSON.stringify(cell)) : String(cell);
  });
  // Many locales split on semicolons, and what followed one could then begin a formula.
  return csv.stringify([cells], { eof: false, quoted_match: /[;\t\n]/ });
}
