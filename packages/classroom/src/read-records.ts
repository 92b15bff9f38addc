/** Streams the records of a site's export, in JSON Lines, one JSON array or CSV. A bad record is handed on with its problem. */
import { createReadStream } from "node:fs";
import { tryJson } from "@orecart/core/internal";
import { causeOf, RunError } from "@orecart/messages";
import {
  ArrayCutter,
  asciiCompatible,
  decodeHead,
  decodeLine,
  encodingOf,
  findHeader,
  type Input,
  LineCutter,
  Listing,
  type ListOptions,
  nameOf,
  Oversized,
  peek,
  readCsvRecords,
} from "@orecart/sources";
import { isSourceKey, type SiteRecord } from "./learners/records.ts";

/** The header of a CSV file is looked for in this many bytes. */
const HEAD_BYTES = 1 << 16;

export const isExportName = (name: string) => /\.(?:jsonl?|ndjson|csv|tsv)(?:\.gz)?$/i.test(name);

export async function* readRecords(
  inputs: readonly Input[],
  options: ListOptions,
): AsyncGenerator<SiteRecord[]> {
  for (const input of inputs) {
    const name = nameOf(input);
    if (/\.(?:[ct]sv|json)$/i.test(name)) {
      yield* fileRecords(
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
        // A CSV or an array that was packed or piped comes whole, and so does a lone line.
        else if (entry.kind === "bytes" && entry.bytes.length > 0)
          yield* fileRecords(entry.name, [Buffer.from(entry.bytes)], options);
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
    text.replace(/([{,]\s*"(?:\w*id|user\w*|learner)"\s*:\s*)(\d{16,})(?=\s*[,}])/gi, '$1"$2"'),
  );
  if (typeof value === "object" && value !== null && !Array.isArray(value))
    return { file, line, fields: value as SiteRecord["fields"] };
  return { file, line, problem: 'found broken JSON; expected {"source": "…"} on one line' };
}

async function* fileRecords(
  file: string,
  bytes: Iterable<Buffer> | AsyncIterable<Buffer>,
  { maxFileSize }: ListOptions,
): AsyncGenerator<SiteRecord[]> {
  const cannotRead = (cause: string) => new RunError("cannot-read", `cannot read ${file}: ${cause}`);
  const { head, chunks: stored } = await peek(bytes, HEAD_BYTES).catch((error) =>
    Promise.reject(cannotRead(causeOf(error))),
  );
  const chunks = asciiCompatible(stored, encodingOf(head));
  const start = decodeHead(head.subarray(0, HEAD_BYTES));
  if (/^\s*[[{]/.test(start))
    return yield* jsonRecords(file, chunks, start.trimStart()[0] === "[", maxFileSize);
  const header = findHeader(start, (cells) => cells.find(isSourceKey));
  if (!header) throw cannotRead("found no header with a column named source or code");
  for await (const records of readCsvRecords(chunks, header, maxFileSize)) {
    yield records.map(({ line, cells, problem }) =>
      problem
        ? { file, line, problem: problem.message }
        : { file, line, fields: Object.fromEntries(header.cells.map((name, at) => [name, cells[at]])) },
    );
  }
}

/** An array's records are numbered by their places in it. */
async function* jsonRecords(
  file: string,
  chunks: AsyncIterable<Buffer>,
  isArray: boolean,
  maxSize: number,
): AsyncGenerator<SiteRecord[]> {
  const records: SiteRecord[] = [];
  let line = 0;
  const add = (bytes: Uint8Array | undefined) => {
    line++;
    if (!bytes) records.push({ file, line, problem: new Oversized(undefined, maxSize).message });
    else if (decodeLine(bytes).trim() !== "") records.push(jsonRecord(file, line, decodeLine(bytes)));
  };
  const cutter = isArray ? new ArrayCutter(maxSize, add) : new LineCutter(maxSize, add);
  try {
    for await (const chunk of chunks) {
      cutter.push(chunk);
      yield records.splice(0);
    }
    cutter.finish();
  } catch (error) {
    records.push({ file, line: line + 1, problem: causeOf(error) });
  }
  yield records;
}
