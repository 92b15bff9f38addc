/** Streams the records of a site's export, in JSON Lines or CSV. A bad record is handed on with its problem. */
import { createReadStream } from "node:fs";
import { finished } from "node:stream/promises";
import { tryJson } from "@orecart/core/internal";
import { type SiteRecord, SOURCE_KEYS } from "@orecart/judge/learners";
import { causeOf, RunError } from "@orecart/messages";
import { decodeLine, type Input, Listing, type ListOptions, nameOf, streamText } from "@orecart/sources";
import { parse } from "csv-parse";

const DELIMITERS = [",", ";", "\t"];
/** Records are handed on this many at a time. */
const BATCH = 256;

export const isExportName = (name: string) => /\.(?:jsonl|ndjson|csv|tsv)(?:\.gz)?$/i.test(name);

export async function* readRecords(
  inputs: readonly Input[],
  options: ListOptions,
): AsyncGenerator<SiteRecord[]> {
  for (const input of inputs) {
    const name = nameOf(input);
    if (/\.[ct]sv$/i.test(name)) {
      yield* csvRecords(
        name,
        typeof input === "string" ? createReadStream(input) : [Buffer.from(input.bytes)],
        options,
      );
      continue;
    }
    for await (const batch of new Listing([input], { ...options, eager: true, splitLines: true }).entries()) {
      const records: SiteRecord[] = [];
      for (const entry of batch) {
        if (entry.kind === "line") records.push(jsonRecord(entry.name, entry.line, decodeLine(entry.bytes)));
        else if (entry.kind === "fault") records.push(unreadRecord(entry.name, entry.message));
        // A CSV that was packed or piped comes whole, and so does a lone line.
        else if (entry.kind !== "bytes" || entry.bytes.length === 0) continue;
        else if (entry.bytes[0] === "{".charCodeAt(0))
          records.push(jsonRecord(entry.name, 1, Buffer.from(entry.bytes).toString()));
        else yield* csvRecords(entry.name, [Buffer.from(entry.bytes)], options);
      }
      yield records;
    }
  }
}

function unreadRecord(name: string, problem: string): SiteRecord {
  const [, file = name, line = 1] = /^(.*)#(\d+)$/.exec(name) ?? [];
  return { file, line: Number(line), problem };
}

function jsonRecord(file: string, line: number, text: string): SiteRecord {
  // Parsing would round a long number, and two ids could become one.
  const value = tryJson(
    text.replace(/([{,]\s*"(?:id|user|learner)"\s*:\s*)(\d{16,})(?=\s*[,}])/gi, '$1"$2"'),
  );
  if (typeof value === "object" && value !== null && !Array.isArray(value))
    return { file, line, fields: value as SiteRecord["fields"] };
  return { file, line, problem: 'found broken JSON; expected {"source": "…"} on one line' };
}

async function* csvRecords(
  file: string,
  bytes: Iterable<Buffer> | AsyncIterable<Buffer>,
  { maxFileSize }: ListOptions,
): AsyncGenerator<SiteRecord[]> {
  const cannotRead = (cause: string) => new RunError("cannot-read", `cannot read ${file}: ${cause}`);
  const { head, chunks, finish } = await streamText(bytes).catch((error) =>
    Promise.reject(cannotRead(causeOf(error))),
  );
  const delimiter = DELIMITERS.find((each) =>
    head
      .split(/[\r\n]/, 1)[0]
      .split(each)
      .some((cell) => SOURCE_KEYS.includes(cell.replaceAll('"', "").trim().toLowerCase())),
  );
  if (!delimiter) throw cannotRead("its first line has no column named source or code");

  // The parser drops the records that it still holds when it fails, so they are collected as it finds them.
  const records: SiteRecord[] = [];
  let header: string[] | undefined;
  let line = 1;
  const parser = parse({
    delimiter,
    record_delimiter: ["\r\r\n", "\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    max_record_size: maxFileSize,
    on_record(cells) {
      const texts = cells.map(finish);
      if (!header) header = texts;
      else if (texts.some((text) => text.trim() !== "")) records.push(csvRecord(file, line, header, texts));
      line += cells.join().split(/\r\n?|\n/).length;
      return null;
    },
  });
  // A write or the end reports the same error.
  parser.on("error", () => {});
  const send = (chunk: string) => new Promise<Error | null | undefined>((done) => parser.write(chunk, done));
  let failure: unknown;
  for await (const chunk of chunks) {
    failure = await send(chunk);
    if (failure) break;
    if (records.length >= BATCH) yield records.splice(0);
  }
  failure ??= await finished(parser.end().resume()).catch((error) => error);
  if (failure)
    records.push({ file, line, problem: "a quote is never closed, so the rest of the file was not read" });
  yield records;
}

function csvRecord(file: string, line: number, header: string[], cells: string[]): SiteRecord {
  if (cells.length < header.length || cells.slice(header.length).some((cell) => cell !== ""))
    return { file, line, problem: `found ${cells.length} cells, but the header has ${header.length}` };
  return { file, line, fields: Object.fromEntries(header.map((name, at) => [name, cells[at]])) };
}
