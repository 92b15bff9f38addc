import type { Destination } from "./destination.ts";
import type { Expectations } from "./expect.ts";
import type { Row } from "./format.ts";
import { type Formatter, formatter, type Style } from "./format.ts";

/** The last `added` columns were asked for with a flag, and stay last even after those of --expect. */
export type Shape = { columns: string[]; added?: number };

/** Formats rows into a destination, checking them against expectations on the way. */
export class RowWriter {
  readonly #formatter: Formatter;
  #started = false;

  constructor(
    readonly destination: Pick<Destination, "write"> | undefined,
    shape: Shape,
    style: Style,
    readonly expectations?: Expectations,
  ) {
    this.#formatter = formatter(RowWriter.columnsOf(shape, expectations), style);
  }

  static columnsOf({ columns, added = 0 }: Shape, expectations: Expectations | undefined): string[] {
    return columns.toSpliced(columns.length - added, 0, ...(expectations?.columns ?? []));
  }

  /** Returns the rows as they were written. */
  write(rows: Row[]): Row[] {
    const { expectations } = this;
    const checked = expectations ? rows.map((row) => expectations.check(row)) : rows;
    this.#put(checked);
    return checked;
  }

  /** Writes rows that a worker has already formatted. */
  writeBytes(bytes: Uint8Array): void {
    if (!this.#started) this.#put([]);
    this.destination?.write(bytes);
  }

  /** Returns the rows it added for claims that no input answered. */
  finish(): Row[] {
    const missing = [...(this.expectations?.leftOver() ?? [])];
    this.#put(missing);
    return missing;
  }

  // The header waits for the first row, so that a run that cannot be done prints nothing.
  #put(rows: Row[]): void {
    this.destination?.write((this.#started ? "" : this.#formatter.header) + this.#formatter.rows(rows));
    this.#started = true;
  }
}
