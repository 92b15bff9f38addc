/**
 * The resume file: a line of JSON that says what the run is, then one for each block of finished rows.
 * It is only ever appended to, so a kill or a full disk can spoil no more than its last line.
 */

import fs from "node:fs";
import { RunError } from "@orecart/messages";
import type { RowBlock } from "./job.ts";
import { cannotWrite, PARTIAL, writeAll } from "./output/destination.ts";
import type { Row } from "./output/format.ts";
import { WorkingFile } from "./output/working-file.ts";

/** The resume file is named after the output, with this ending. */
export const RESUME = ".resume";
/** The header's `format`, by which a resume file is recognised. */
const FORMAT = "orecart-resume";
/** Version 1 is read too. It differs only in that all its rows are objects. */
const VERSION = 2;

/**
 * A row may be an array of cells in the order of `columns`, with null for one that does not apply. `links` are the
 * symbolic links followed since the line before, with a character for each byte of their paths.
 */
type Line = { rows: (Row | unknown[])[]; columns?: string[]; items: number; last: string; links?: string[] };

export class Journal<Header extends object> {
  readonly path: string;
  #file: WorkingFile | undefined;

  constructor(out: string) {
    this.path = out + RESUME;
  }

  /** Returns undefined if there is no resume file, or if the earlier run ended before it wrote the header. */
  readHeader(): Header | undefined {
    if (!fs.existsSync(this.path)) return undefined;
    for (const { value } of this.#lines()) {
      const header = value as { format?: string; version?: number } | null;
      if (header?.format !== FORMAT)
        throw new RunError("cannot-resume", `cannot resume: ${this.path} is not a resume file`);
      if (header.version === VERSION || header.version === 1) return header as Header;
      throw new RunError(
        "cannot-resume",
        `cannot resume: ${this.path} has version ${header.version}, and this orecart reads 1 and ${VERSION}`,
      );
    }
    return undefined;
  }

  /**
   * Writes the header. `describe` is given the start time according to the file system, which may differ from the
   * clock's.
   */
  begin(describe: (startedMs: number) => Header): void {
    const { fd } = this.#create(this.path);
    writeAll(
      fd,
      `${JSON.stringify({ format: FORMAT, version: VERSION, ...describe(Math.floor(fs.fstatSync(fd).mtimeMs)) })}\n`,
      this.path,
    );
  }

  /** The first link that an earlier run followed, and that now leads nowhere. */
  findBrokenLink(): string | undefined {
    for (const { value } of this.#lines()) {
      const paths = (value as Line).links?.map((link) => Buffer.from(link, "latin1"));
      const broken = paths?.find((path) => !fs.existsSync(path));
      if (broken) return broken.toString();
    }
    return undefined;
  }

  /** Yields the rows of the finished items, drops those of an unfinished one, and prepares the file for appending. */
  *replay(): Generator<RowBlock> {
    // A copy takes the old file's place, in case the run that wrote that is still going.
    const copy = this.#create(this.path + PARTIAL);
    try {
      let whole = 0;
      for (const { value, end } of this.#lines()) if (whole === 0 || (value as Line).items > 0) whole = end;
      for (const chunk of chunksOf(this.path, whole)) writeAll(copy.fd, chunk, this.path);
      copy.moveTo(this.path);
    } catch (error) {
      copy.remove();
      throw error instanceof RunError ? error : cannotWrite(this.path, error);
    }
    const lines = this.#lines();
    lines.next();
    for (const { value } of lines) {
      const { rows, columns = [], items, last } = value as Line;
      const rowOf = (cells: unknown[]) =>
        Object.fromEntries(cells.map((cell, at) => [columns[at], cell ?? undefined]));
      yield {
        rows: rows.map((row) => (Array.isArray(row) ? rowOf(row) : row)),
        count: rows.length,
        items,
        last,
      };
    }
  }

  append(
    { rows, json, formatted, items, last }: RowBlock,
    columns: string[],
    followed: readonly (string | Buffer)[],
  ): void {
    if (!this.#file) return;
    const links =
      followed.length > 0 ? followed.map((path) => Buffer.from(path).toString("latin1")) : undefined;
    const rest = JSON.stringify({ columns: formatted && columns, items, last, links }).slice(1);
    const parts = formatted?.journal
      ? ['{"rows":[', formatted.journal, `],${rest}\n`]
      : [`{"rows":${json ?? JSON.stringify(rows)},${rest}\n`];
    for (const part of parts) writeAll(this.#file.fd, part, this.path);
  }

  remove(): void {
    this.#file?.remove();
  }

  close(): void {
    this.#file?.close();
  }

  #create(path: string): WorkingFile {
    try {
      this.#file = new WorkingFile(path);
      return this.#file;
    } catch (error) {
      throw cannotWrite(this.path, error);
    }
  }

  /** Each line up to the first that is cut short or spoilt, with the offset of its end. */
  *#lines(): Generator<{ value: unknown; end: number }> {
    let pending = Buffer.alloc(0);
    let end = 0;
    for (const chunk of chunksOf(this.path)) {
      pending = Buffer.concat([pending, chunk]);
      for (let at = pending.indexOf("\n"); at >= 0; at = pending.indexOf("\n")) {
        let value: unknown;
        try {
          value = JSON.parse(pending.toString("utf8", 0, at));
        } catch {
          return;
        }
        end += at + 1;
        pending = pending.subarray(at + 1);
        yield { value, end };
      }
    }
  }
}

/** Yields a file's first `most` bytes. The buffer is reused, so each chunk is valid only until the next. */
function* chunksOf(path: string, most = Infinity): Generator<Buffer> {
  const fd = fs.openSync(path, "r");
  try {
    const chunk = Buffer.allocUnsafe(1 << 20);
    for (let left = most; left > 0; ) {
      const length = fs.readSync(fd, chunk, 0, Math.min(left, chunk.length), null);
      if (length === 0) return;
      left -= length;
      yield chunk.subarray(0, length);
    }
  } finally {
    fs.closeSync(fd);
  }
}
