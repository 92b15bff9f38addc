/** The rows of a report's table. The limits here are what keeps a page under 10 MB. */

import type { Puzzle, Rows } from "@orecart/core/puzzle";
import { grouped, shortened } from "@orecart/messages";
import type { Row } from "@orecart/pipeline";
import { columnsOf } from "@orecart/puzzles";
import type { Cell, ReplayInput, ScoreReport } from "@orecart/report/score";
import { claimOf, type Filed } from "./causes.ts";
import { Sample } from "./sample.ts";

const MB = 1_000_000;
const MOST_CHARACTERS = 300;

type Kept = { place: number; cells: Cell[]; cause?: number };
type KeptInput = { place: number; input?: ReplayInput };

export function cellOf(value: unknown): Cell {
  if (value === undefined || value === null) return null;
  return typeof value === "number" ? value : shortened(String(value), MOST_CHARACTERS);
}

export class TableRows {
  // Problems are sampled apart, so that a few among a million good rows are all kept.
  readonly #good = new Sample<Kept>(10_000, 2 * MB);
  readonly #problems = new Sample<Kept>(2000, MB);
  readonly #examples: Kept[] = [];
  // Large inputs thin out sooner than their rows do.
  readonly #inputs = new Sample<KeptInput>(10_000, 3.5 * MB);
  readonly #problemInputs = new Sample<KeptInput>(2000, 0.7 * MB);
  #place = 0;

  constructor(
    private readonly columns: string[],
    private readonly puzzle: Puzzle,
    private readonly hasReplay: boolean,
  ) {}

  /** Only a row with a problem is `filed`. */
  add(row: Row, filed?: Filed): void {
    const place = this.#place++;
    const keep = () => ({
      place,
      cells: this.columns.map((column) => cellOf(row[column])),
      cause: filed?.cause,
    });
    (filed ? this.#problems : this.#good).offer(keep);
    if (filed?.isExample) this.#examples.push(keep());
    if (this.hasReplay)
      (filed ? this.#problemInputs : this.#inputs).offer(() => ({ place, input: this.#inputOf(row) }));
  }

  get table(): Pick<ScoreReport, "columns" | "rows" | "sampling" | "leftOut"> {
    const inputs = new Map(
      [...this.#inputs.values, ...this.#problemInputs.values].map(({ place, input }) => [place, input]),
    );
    const kept = [...this.#good.values, ...this.#problems.values, ...this.#examples].sort(
      (a, b) => a.place - b.place,
    );
    const rows = kept
      .filter(({ place }, index) => place !== kept[index - 1]?.place)
      .map(({ place, ...row }) => ({ ...row, input: inputs.get(place) }));
    const leftOut = this.#place - rows.length;
    return { columns: this.columns, rows, sampling: this.#sampling(rows.length), leftOut };
  }

  /** The replay shows the row's own answer, however long the run took to find it. */
  #inputOf(row: Row): ReplayInput | undefined {
    if (!row.input) return undefined;
    const cells = ["status", ...columnsOf(this.puzzle)].map((column) => [column, row[column]]);
    return {
      name: String(cellOf(row.file)),
      rows: row.input as Rows,
      answer: Object.fromEntries(cells),
      note: claimOf(row, this.puzzle.answers),
    };
  }

  #sampling(shown: number): string | undefined {
    const fewer =
      this.#inputs.stride > this.#good.stride ? ` There is room to replay ${this.#inputs.share}.` : "";
    if (shown === this.#place) return fewer ? `All ${grouped(shown)} rows.${fewer}` : undefined;
    const parts = [`${this.#good.share} of the ${grouped(this.#good.seen)} without a problem`];
    if (this.#problems.seen > 0)
      parts.push(`${this.#problems.share} of the ${grouped(this.#problems.seen)} with one`);
    if (this.#problems.stride > 1) parts.push("the first few of each cause");
    return `A sample of ${grouped(shown)} rows, in order: ${parts.join("; ")}. Everything above counts all ${grouped(this.#place)}.${fewer}`;
  }
}
