/** The CSV parser, set to accept the irregular files that people save or edit by hand. */
import { createRequire } from "node:module";
import type { Options, Parser } from "csv-parse";

// Most runs read no CSV, so the library is loaded only when one does.
const load = (name: string) => createRequire(import.meta.url)(name);

function lenient(delimiter: string, options: Options): Options {
  return {
    delimiter,
    record_delimiter: ["\r\r\n", "\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    ...options,
  };
}

export function parseCsv(utf8: Buffer, delimiter: string, options: Options = {}): string[][] {
  return load("csv-parse/sync").parse(utf8, lenient(delimiter, options));
}

export function csvParser(delimiter: string, options: Options): Parser {
  return load("csv-parse").parse(lenient(delimiter, options));
}

/** How many lines of its file a record takes. The parser's own count is wrong after a CRLF between quotes. */
export function linesIn(cells: string[]): number {
  return cells.reduce((sum, cell) => sum + (cell.match(/\r{0,2}\n|\r/g)?.length ?? 0), 1);
}
