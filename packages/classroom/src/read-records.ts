/** Streams the records of a site's export, in JSON Lines or CSV. A bad record is handed on with its problem. */
import { createReadStream } from "node:fs";
import { tryJson } from "@orecart/core/internal";
import { causeOf, RunError } from "@orecart/messages";
import {
  asciiCompatible,
  columnKey,
  decodeHead,
  decodeLine,
  encodingOf,
  findHeader,
  type Input,
  Listing,
  type ListOptions,
  nameOf,
  peek,
  readCsvRecords,
} from "@orecart/sources";
import { type SiteRecord, SOURCE_KEYS } from "./learners/records.ts";

/** The header of a CSV file is looked for in this many bytes. */
const HEAD_BYTES = 1 << 16;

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
          records.push(jsonRecord(entry.name, 1, decodeLine(entry.bytes)));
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
  const { head, chunks } = await peek(bytes, HEAD_BYTES).catch((error) =>
    Promise.reject(cannotRead(causeOf(error))),
  );
  const isSource = (title: string) => SOURCE_KEYS.includes(columnKey(title));
  const header = findHeader(decodeHead(head.subarray(0, HEAD_BYTES)), (cells) => cells.find(isSource));
  if (!header) throw cannotRead("found no header with a column named source or code");
  for await (const records of readCsvRecords(
    asciiCompatible(chunks, encodingOf(head)),
    header,
    maxFileSize,
  )) {
    yield records.map(({ line, cells, problem }) =>
      problem
        ? { file, line, problem: problem.message }
        : { file, line, fields: Object.fromEntries(header.cells.map((name, at) => [name, cells[at]])) },
    );
  }
}
