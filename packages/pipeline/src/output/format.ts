import { type Cells, CsvBytes, JsonBytes, type RowBytes } from "./row-bytes.ts";

/** A result as plain JSON. Its job's columns are printed; any other key is detail for summaries and reports. */
export type Row = Record<string, unknown>;

export const FORMATS = ["csv", "jsonl"] as const;
export type Style = { format: (typeof FORMATS)[number]; excel: boolean };

/** The format that an output's name asks for. */
export function formatByName(out = ""): Style["format"] {
  return /\.(?:jsonl|ndjson)$/i.test(out) ? "jsonl" : "csv";
}

export type Formatter = { header: string; rows(rows: Row[]): string };

export function formatter(columns: string[], style: Style): Formatter {
  const bytes = rowBytes(columns, style);
  return {
    header:
      style.format === "jsonl" ? "" : `${style.excel ? "\ufeff" : ""}${columns.join(",")}${lineEnd(style)}`,
    rows(rows) {
      for (const row of rows) bytes.add(cellsOf(columns, row));
      return bytes.writer.takeText();
    },
  };
}

export function rowBytes(columns: string[], style: Style): RowBytes {
  return style.format === "csv" ? new CsvBytes(lineEnd(style)) : new JsonBytes(columns);
}

function lineEnd({ excel }: Style): string {
  return excel ? "\r\n" : "\n";
}

export function cellsOf(columns: string[], row: Row): Cells {
  return columns.map((column) => row[column]);
}

/** The columns alone, with `null` for a cell that does not apply. */
export function publicRow(columns: string[], row: Row): Row {
  const cells: Row = {};
  for (const column of columns) cells[column] = row[column] ?? null;
  return cells;
}
