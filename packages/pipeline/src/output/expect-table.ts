/** Reads a CSV of claims, as spreadsheets save it. */
import { readFileSync } from "node:fs";
import { decodeText } from "@orecart/core/text";
import { type Options, parse } from "csv-parse/sync";

/** The delimiters that spreadsheets use, in the order in which they are tried. */
const DELIMITERS = [",", ";", "\t"];
/** How far down the header may stand, below a title or Excel's `sep=` line. */
const HEADER_RECORDS = 10;
/** Parser options that accept the irregular CSV that people save or edit by hand. */
const LENIENT: Options = {
  record_delimiter: ["\r\r\n", "\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
};

/** `Part 1`, `part_1` and `part1` are one column. */
const folded = (column: string) => column.trim().toLowerCase().replace(/[\s_]/g, "");

export type ClaimTable = { records: string[][]; columnIndexOf(column: string): number };

/**
 * Finds the first record that has the column `key` and one of `answers`, and returns the records below it. Each of
 * them has a value for `key`.
 */
export function readClaimTable(path: string, key: string, answers: string[]): ClaimTable {
  const bytes = Buffer.from(decodeText(readFileSync(path)));
  const header = findHeader(bytes, folded(key), answers.map(folded));
  if (!header) throw new Error(`found no header with the columns ${key} and ${answers.join(" or ")}`);
  const { columns, delimiter, line, end } = header;
  const columnIndexOf = (column: string) => columns.indexOf(folded(column));
  const repeated = [key, ...answers].find(
    (column) => columnIndexOf(column) !== columns.lastIndexOf(folded(column)),
  );
  if (repeated) throw new Error(`line ${line}: found the column ${repeated} twice`);

  const nameAt = columnIndexOf(key);
  const isFilled = (cell: string) => cell.trim() !== "";
  const fits = (cells: string[]) =>
    cells[nameAt]?.trim() && (cells.length <= columns.length || !cells.slice(columns.length).some(isFilled));
  // The lines down to the header are replaced by empty ones, so that the parser's errors give the file's real line
  // numbers.
  const body = Buffer.concat([Buffer.from("\n".repeat(line)), bytes.subarray(end)]);
  const options = { ...LENIENT, delimiter, ...(bytes.includes("\r") ? {} : { record_delimiter: "\n" }) };
  const all: string[][] = parse(body, options);
  const odd = all.findIndex((cells) => !fits(cells) && cells.some(isFilled));
  if (odd < 0) return { records: all.filter(fits), columnIndexOf };

  // Only the bad record is parsed again for its line number, because asking for every record's would double the
  // time.
  let oddLine = 0;
  parse(body, {
    ...options,
    from: odd + 1,
    to: odd + 1,
    on_record: (cells, { lines }) => {
      oddLine = lines;
      return cells;
    },
  });
  if (!all[odd][nameAt]?.trim())
    throw new Error(`line ${oddLine}: the ${key} is empty, so its claim belongs to nothing`);
  throw new Error(
    `line ${oddLine}: expected at most ${columns.length} cells; quote a name that holds '${delimiter}'`,
  );
}

function findHeader(bytes: Buffer, key: string, answers: string[]) {
  for (const delimiter of DELIMITERS) {
    const heads: { columns: string[]; delimiter: string; line: number; end: number }[] = [];
    const keep: Options["on_record"] = (cells, { lines, bytes: end }) => {
      heads.push({ columns: cells.map(folded), delimiter, line: lines, end });
      return cells;
    };
    try {
      parse(bytes, { ...LENIENT, delimiter, ltrim: delimiter !== "\t", to: HEADER_RECORDS, on_record: keep });
    } catch {
      // The wrong delimiter may leave a quote open. A fault below the header is reported when the rest is read.
    }
    const header = heads.find(
      ({ columns }) => columns.includes(key) && answers.some((answer) => columns.includes(answer)),
    );
    if (header) return header;
  }
  return undefined;
}
