/** Finds a CSV file's separator and its header, which may stand below a title or Excel's `sep=` line. */
import { linesIn, parseCsv } from "./parser.ts";

const DELIMITERS = [",", ";", "\t"];
/** The header is among this many records at the top, not counting empty ones. */
const HEADER_RECORDS = 10;

export type CsvHeader<Found = unknown> = {
  delimiter: string;
  cells: string[];
  /** How many records stand above it, empty ones included. */
  index: number;
  /** The line on which it begins. */
  line: number;
  /** What the caller made of it. */
  found: Found;
};

/** Whether a cell holds anything but spaces and DOS's end-of-file mark. */
export const isFilled = (cell: string) => cell.replace("\x1a", "").trim() !== "";

/** `ByteRange 1`, `part_1` and `"part1"` are one column. */
export const columnKey = (title: string) => title.toLowerCase().replace(/[\s_"]/g, "");

/**
 * Offers `recognise` each record near the top of `text`, with the filled records below it, as each separator reads them.
 * A title may be recognised too, but it has fewer cells than the real header, so the widest wins.
 */
export function findHeader<Found>(
  text: string,
  recognise: (cells: string[], below: string[][]) => Found | undefined,
): CsvHeader<Found> | undefined {
  const utf8 = Buffer.from(text);
  const headers = DELIMITERS.flatMap((delimiter) => {
    const records = recordsOf(utf8, delimiter);
    const filled = records.filter((cells) => cells.some(isFilled));
    for (const [at, cells] of filled.slice(0, HEADER_RECORDS).entries()) {
      const found = recognise(cells, filled.slice(at + 1));
      if (found === undefined) continue;
      const index = records.indexOf(cells);
      const line = records.slice(0, index).reduce((sum, above) => sum + linesIn(above), 1);
      return { delimiter, cells, index, line, found };
    }
    return [];
  });
  return headers.sort((a, b) => b.cells.length - a.cells.length)[0];
}

function recordsOf(utf8: Buffer, delimiter: string): string[][] {
  const records: string[][] = [];
  try {
    parseCsv(utf8, delimiter, { on_record: (cells) => void records.push(cells) });
  } catch {
    // The wrong separator may leave a quote open, and so may the end of `text`. A real fault is met again below the
    // header, when the rest is read.
  }
  return records;
}
