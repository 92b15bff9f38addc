/** Collects the rows of consecutive items in a worker, in the forms that the main thread wants. */
import { cellsOf, type Row, rowBytes } from "../output/format.ts";
import { type Cells, JournalBytes, type RowBytes } from "../output/row-bytes.ts";
import type { Formatted, RowPayload, Wants } from "./task.ts";

/** `take` returns the rows that were added since it was last called. */
export type RowCollector = { add(row: Row | Cells): void; take(): RowPayload };

/** Rows for the main thread to look at. */
export class JsonCollector implements RowCollector {
  readonly #rows: unknown[] = [];

  add(row: Row | Cells): void {
    this.#rows.push(row);
  }

  take(): RowPayload {
    return { json: JSON.stringify(this.#rows.splice(0)) };
  }
}

/** Rows that the main thread only has to write, to the output and perhaps to the resume file. */
export class FormattedCollector implements RowCollector {
  readonly #columns: string[];
  readonly #output: RowBytes;
  readonly #journal: JournalBytes | undefined;

  constructor(
    { columns, style, journal }: NonNullable<Wants["output"]>,
    private readonly takeTotals: () => Pick<Formatted, "totals" | "failed">,
  ) {
    this.#columns = columns;
    this.#output = rowBytes(columns, style);
    this.#journal = journal ? new JournalBytes() : undefined;
  }

  add(row: Row | Cells): void {
    if (Array.isArray(row)) {
      this.#output.add(row);
      this.#journal?.add(row);
    } else {
      this.#output.add(cellsOf(this.#columns, row as Row));
      this.#journal?.addWhole(row);
    }
  }

  take(): RowPayload {
    const journal = this.#journal?.take();
    return { formatted: { bytes: this.#output.writer.take(), journal, ...this.takeTotals() } };
  }
}
