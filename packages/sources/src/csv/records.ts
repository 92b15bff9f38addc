/** Streams the records below a CSV file's header. */
import { finished } from "node:stream/promises";
import { isFence } from "@orecart/core/internal";
import { OrecartError } from "@orecart/core/puzzle";
import { counted } from "@orecart/messages";
import { decodeLine } from "../text-stream.ts";
import { Oversized, type Unreadable } from "../unreadable.ts";
import { type CsvHeader, isFilled } from "./header.ts";
import { csvParser, linesIn } from "./parser.ts";

/** `line` is where the record begins. One with a `problem` cannot be trusted, and may have no cells. */
export type CsvRecord = { line: number; cells: string[]; problem?: OrecartError | Unreadable };

/** `chunks` must be ASCII-compatible. Each cell is decoded by itself, so that a bad one spoils no other. */
export async function* readCsvRecords(
  chunks: AsyncIterable<Buffer>,
  header: CsvHeader,
  maxRecordSize: number,
): AsyncGenerator<CsvRecord[]> {
  // The parser drops the records that it still holds when it fails, so they are collected as it finds them.
  const records: CsvRecord[] = [];
  let [line, index] = [1, 0];
  const parser = csvParser(header.delimiter, {
    encoding: "latin1",
    max_record_size: maxRecordSize,
    on_record(stored) {
      const cells = stored.map((cell) =>
        /[\x80-\xff]/.test(cell) ? decodeLine(Buffer.from(cell, "latin1")) : cell,
      );
      if (index++ > header.index && cells.some(isFilled) && !isFence(cells.join()))
        records.push({ line, cells, problem: misfit(cells, header) });
      line += linesIn(stored);
      return null;
    },
  });
  // A write or the end reports the same error.
  parser.on("error", () => {});
  const send = (chunk: Buffer) => new Promise<unknown>((done) => parser.write(chunk, done));
  let failure: unknown;
  for await (const chunk of chunks) {
    failure = await send(chunk);
    if (failure) break;
    if (records.length > 0) yield records.splice(0);
  }
  failure ??= await finished(parser.end().resume()).catch((error) => error);
  if (failure) records.push({ line, cells: [], problem: problemOf(failure, maxRecordSize) });
  yield records;
}

function misfit(cells: string[], { cells: titles }: CsvHeader): OrecartError | undefined {
  if (cells.length >= titles.length && !cells.slice(titles.length).some(isFilled)) return undefined;
  const lines = linesIn(cells);
  const quotes = lines > 1 ? `; its quotes take in ${lines} lines, and may have swallowed other records` : "";
  return new OrecartError(
    "syntax",
    `found ${counted(cells.length, "cell")}, but the header has ${titles.length}${quotes}`,
  );
}

function problemOf(failure: unknown, maxRecordSize: number): OrecartError | Unreadable {
  if ((failure as { code?: string }).code !== "CSV_MAX_RECORD_SIZE")
    return new OrecartError("syntax", "a quote is never closed, so the rest of the file was not read");
  const oversized = new Oversized(undefined, maxRecordSize);
  oversized.message = `a record is too large, so the rest was not read: ${oversized.message}`;
  return oversized;
}
