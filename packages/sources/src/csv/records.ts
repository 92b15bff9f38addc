/** Streams the records below a CSV file's header. */
import { finished } from "node:stream/promises";
import { isFence } from "@orecart/core/internal";
import { OrecartError } from "@orecart/core/puzzle";
import { counted } from "@orecart/messages";
import { decodeLine } from "../text-stream.ts";
import { Oversized, type Unreadable } from "../unreadable.ts";
import { type CsvHeader, isFilled } from "./header.ts";
import { csvParser, linesIn } from "./parser.ts";
import { DROPPED, RecordLimiter } from "./record-limiter.ts";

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
    on_record(stored) {
      if (stored[0].startsWith(DROPPED)) {
        index++;
        records.push({ line, cells: [], problem: new Oversized(undefined, maxRecordSize) });
        line += Number(stored[0].slice(DROPPED.length));
        return null;
      }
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
  const limiter = new RecordLimiter(header.delimiter.charCodeAt(0), maxRecordSize);
  let failure: unknown;
  for await (const chunk of chunks) {
    failure = await send(limiter.push(chunk));
    if (failure) break;
    if (records.length > 0) yield records.splice(0);
  }
  failure ??= await finished(parser.end(limiter.finish()).resume()).catch((error) => error);
  if (failure)
    records.push({
      line,
      cells: [],
      problem: new OrecartError("syntax", "a quote is never closed, so the rest of the file was not read"),
    });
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
