/** Reads a CSV of claims, as spreadsheets save it. */
import { readFileSync } from "node:fs";
import { decodeText } from "@orecart/core/text";
import { type Options, parse } from "csv-parse/sync";

const DELIMITERS = [",", ";", "\t"];
/** How far down the header may stand, below a title or Excel's `sep=` line. */
const HEADER_RECORDS = 10;
const LENIENT: Options = {
  record_delimiter: ["\r\r\n", "\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
};

/** `Part 1`, `part_1` and `part1` are one column. */
const folded = (column: string) => column.trim().toLowerCase().replace(/[\s_]/g, "");

export type ClaimTable = { records: string[][]; placeOf(column: string): number };

/** The records below the first that has the column `key` and one of `answers`. Each has a `key`. */
export function readClaimTable(path: string, key: string, answers: string[]): ClaimTable {
  const bytes = Buffer.from(decodeText(readFileSync(path)));
  const header = findHeader(bytes, folded(key), answers.map(folded));
  if (!header) throw new Error(`found no header with the columns ${key} and ${answers.join(" or ")}`);
  const { columns, delimiter, line, end } = header;
  const placeOf = (column: string) => columns.indexOf(folded(column));
  const repeated = [key, ...answers].find(
    (column) => placeOf(column) !== columns.lastIndexOf(folded(column)),
  );
  if (repeated) throw new Error(`line ${line}: found the column ${repeated} twice`);

  const nameAt = placeOf(key);
  const isFilled = (cell: string) => cell.trim() !== "";
  const fits = (cells: string[]) =>
    cells[nameAt]?.trim() && (cells.length <= columns.length || !cells.slice(columns.length).some(isFilled));
  // Empty lines stand for those down to the header, so that the library's errors give the file's own line.
  const body = Buffer.concat([Buffer.from("\n".repeat(line)), bytes.subarray(end)]);
  const options = { ...LENIENT, delimiter, ...(bytes.includes("\r") ? {} : { record_delimiter: "\n" }) };
  const all: string[][] = parse(body, options);
  const odd = all.findIndex((cells) => !fits(cells) && cells.some(isFilled));
  if (odd < 0) return { records: all.filter(fits), placeOf };

  // Asking for every record's line would take as long as all the rest.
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
  throw new Error(
    `line ${oddLine}: expected a ${key} and at most ${columns.length} cells; quote a name that holds '${delimiter}'`,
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
