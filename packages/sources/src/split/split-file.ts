/** Lists the inputs in one file, as it streams. Each is called `FILE#id`, or `FILE#1` for the first. */
import { type Encoding, tryJson } from "@orecart/core/internal";
import { OrecartError } from "@orecart/core/puzzle";
import { Batcher } from "../batcher.ts";
import { type CsvRecord, readCsvRecords } from "../csv/records.ts";
import { type Entries, type Entry, fault } from "../entry.ts";
import { readJsonLines } from "../json-lines.ts";
import { LineCutter } from "../line-cutter.ts";
import type { Scope } from "../scope.ts";
import { asciiCompatible, decodeLine } from "../text-stream.ts";
import { Oversized } from "../unreadable.ts";
import { ArrayCutter } from "./array-cutter.ts";
import { BlockCutter, type TextBlock } from "./block-cutter.ts";
import type { BlockLayout, Layout, TableLayout } from "./layout.ts";

type TextFile = { name: string; encoding: Encoding; chunks: AsyncIterable<Buffer> };

/** Each of these adds a file's entries to the batch, and pauses whenever the batch may be full. */
type Splitter = AsyncGenerator<void>;

export async function* splitFile(
  { name, encoding, chunks }: TextFile,
  layout: Layout,
  scope: Scope,
): Entries {
  if (layout.kind === "lines")
    return yield* readJsonLines({ name, encoding, chunks, mayPause: false }, scope);
  const text = asciiCompatible(chunks, encoding);
  const batcher = new Batcher(name, scope);
  const { maxFileSize } = scope.limits;
  const splitter =
    layout.kind === "array"
      ? splitArray(text, batcher, maxFileSize)
      : layout.kind === "table"
        ? splitTable(text, layout, batcher, maxFileSize)
        : splitBlocks(text, layout, batcher, maxFileSize);
  try {
    for await (const _ of splitter) if (batcher.isFull) yield* batcher.flush();
  } catch (error) {
    yield* batcher.flush();
    throw error;
  }
  yield* batcher.flush();
}

function inputOf(
  { prefix, origin }: Batcher,
  name: string,
  text: string,
  linesAbove = 0,
): Entry & { kind: "bytes" } {
  const splitFrom = { file: prefix, linesAbove };
  return { kind: "bytes", name, depth: origin.depth, bytes: Buffer.from(text), splitFrom };
}

async function* splitArray(chunks: AsyncIterable<Buffer>, batcher: Batcher, maxFileSize: number): Splitter {
  let position = 0;
  const cutter = new ArrayCutter(maxFileSize, (bytes, line) => {
    const name = `${batcher.prefix}#${++position}`;
    const text = bytes?.[0] === '"'.charCodeAt(0) ? tryJson(decodeLine(bytes)) : undefined;
    if (!bytes) batcher.add(fault(name, new Oversized(undefined, maxFileSize)));
    else if (typeof text === "string") batcher.add(inputOf(batcher, name, text));
    else batcher.addLine(line, bytes, String(position));
  });
  for await (const chunk of chunks) yield cutter.push(chunk);
  cutter.finish();
}

async function* splitTable(
  chunks: AsyncIterable<Buffer>,
  { header, inputAt, idAt }: TableLayout,
  batcher: Batcher,
  maxFileSize: number,
): Splitter {
  let position = 0;
  const add = ({ line, cells, problem }: CsvRecord, next?: CsvRecord) => {
    position++;
    const name = `${batcher.prefix}#${cells[idAt]?.trim() || position}`;
    const cause = problem ?? unquotedRows(cells[inputAt], next);
    if (!cause) batcher.add(inputOf(batcher, name, cells[inputAt]));
    else
      batcher.add(
        fault(
          name,
          cause instanceof OrecartError ? new OrecartError(cause.code, cause.reason, { line }) : cause,
        ),
      );
  };
  let waiting: CsvRecord | undefined;
  try {
    for await (const records of readCsvRecords(chunks, header, maxFileSize)) {
      for (const record of records) {
        if (waiting) add(waiting, record);
        waiting = record;
      }
      yield;
    }
  } finally {
    if (waiting) add(waiting);
  }
  if (position === 0)
    throw new OrecartError("empty", "found no record below the header", { line: header.line });
}

/** Without quotes, the second row of an input begins a record of too few cells, and the first must not be scored alone. */
function unquotedRows(input: string, next: CsvRecord | undefined): OrecartError | undefined {
  if (!next?.problem || next.cells[0]?.trim().length !== input.trim().length) return undefined;
  return new OrecartError(
    "ambiguous",
    `line ${next.line} may be more of this input; put quotes around a cell of several lines`,
  );
}

/** A file of one block keeps its own name, as it would without splitting. So the first block waits for a second. */
async function* splitBlocks(
  chunks: AsyncIterable<Buffer>,
  layout: BlockLayout,
  batcher: Batcher,
  maxFileSize: number,
): Splitter {
  const add = (name: string, { text, line, notes }: TextBlock) => {
    if (text === undefined) batcher.add(fault(name, new Oversized(undefined, maxFileSize)));
    else batcher.add({ ...inputOf(batcher, name, text, line - 1), note: notes.join("; ") || undefined });
  };
  let first: TextBlock = { text: "", line: 1, notes: [] };
  let count = 0;
  const blocks = new BlockCutter(layout, maxFileSize, (block) => {
    if (++count === 1) first = block;
    if (count === 2) add(`${batcher.prefix}#1`, first);
    if (count >= 2) add(`${batcher.prefix}#${count}`, block);
  });
  const lines = new LineCutter(maxFileSize, (bytes) => blocks.push(bytes && decodeLine(bytes)));
  try {
    for await (const chunk of chunks) yield lines.push(chunk);
  } catch (error) {
    if (count === 1) add(`${batcher.prefix}#1`, first);
    throw error;
  }
  lines.finish();
  blocks.finish();
  if (count <= 1) add(batcher.prefix, first);
}
