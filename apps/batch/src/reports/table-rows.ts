/** The rows of a report's table. The limits here are what keeps a page under 10 MB. */

import type { Puzzle, Rows } from "@orecart/core/puzzle";
import { grouped, shortened, valueText } from "@orecart/messages";
import type { Row } from "@orecart/pipeline";
import { columnsOf } from "@orecart/puzzles";
import type { Cell, ReplayInput, ScoreReport } from "@orecart/report/score";
import { claimOf, type Filed } from "./causes.ts";
import { Extremes } from "./extremes.ts";
import { type Item, Sample } from "./sample.ts";

const MB = 1_000_000;
/** A cell's text is cut to this many characters. */
const MOST_CHARACTERS = 300;

type Kept = { position: number; cells: Cell[]; cause?: number; isDrawable: boolean };
type KeptRow = Item<Kept, ReplayInput>;

export function cellOf(value: unknown): Cell {
  if (value === undefined) return null;
  return typeof value === "number" ? value : shortened(valueText(value), MOST_CHARACTERS);
}

/** Returns what a replay needs. It includes the row's answer, so that the page does not have to solve it again. */
export function replayInputOf(row: Row, puzzle: Puzzle): ReplayInput | undefined {
  if (!row.input) return undefined;
  const cells = ["status", ...columnsOf(puzzle)].map((column) => [column, row[column]]);
  return {
    name: String(cellOf(row.file)),
    rows: row.input as Rows,
    answer: Object.fromEntries(cells),
    note: claimOf(row, puzzle.answers),
  };
}

export class TableRows {
  readonly #good: Sample<Kept, ReplayInput>;
  // Problems are sampled separately, so that a few among a million good rows are all kept.
  readonly #problems = new Sample<Kept, ReplayInput>({ items: 2000, bytes: MB, inputBytes: 0.7 * MB });
  readonly #examples: KeptRow[] = [];
  readonly #extremes: Extremes<KeptRow>;
  #position = 0;

  constructor(
    private readonly columns: string[],
    private readonly puzzle: Puzzle,
    private readonly hasReplay: boolean,
    hasLeaderboard: boolean,
  ) {
    // A leaderboard's best entries take part of the room.
    this.#good = new Sample({
      items: 10_000,
      bytes: 2.4 * MB,
      inputBytes: (hasLeaderboard ? 1.5 : 3.5) * MB,
    });
    this.#extremes = new Extremes(columnsOf(puzzle));
  }

  /** `filed` is given only for a row that has a problem. */
  add(row: Row, filed?: Filed): void {
    const position = this.#position++;
    const name = String(row.file);
    const keep = (): KeptRow => ({
      value: {
        position,
        cells: this.columns.map((column) => cellOf(row[column])),
        cause: filed?.cause,
        isDrawable: (row.status === "ok" || row.status === "undecided") && name.length <= MOST_CHARACTERS,
      },
      input: this.hasReplay ? replayInputOf(row, this.puzzle) : undefined,
    });
    (filed ? this.#problems : this.#good).offer(name, keep);
    if (filed?.isExample) this.#examples.push({ value: keep().value });
    this.#extremes.offer(row, keep);
  }

  get table(): Pick<ScoreReport, "columns" | "rows" | "sampling" | "leftOut"> {
    const [good, problems] = [this.#good.finish(), this.#problems.finish()];
    // A row may be in several of these lists, and its last copy wins. Examples have no input, so they come first.
    const all = [...this.#examples, ...good, ...problems, ...this.#extremes.items];
    const rows = [...new Map(all.map((row) => [row.value.position, row])).values()]
      .sort((a, b) => a.value.position - b.value.position)
      .map(({ value: { position: _, ...row }, input }) => ({ ...row, input }));
    const leftOut = this.#position - rows.length;
    const sampling = leftOut > 0 ? this.#sampling(rows.length, good.length, problems.length) : undefined;
    return { columns: this.columns, rows, sampling, leftOut };
  }

  #sampling(shown: number, good: number, problems: number): string {
    const parts = [`${grouped(good)} of the ${grouped(this.#good.seen)} without a problem`];
    if (this.#problems.seen > 0)
      parts.push(`${grouped(problems)} of the ${grouped(this.#problems.seen)} with one`);
    if (problems < this.#problems.seen) parts.push("the first few of each cause");
    parts.push("those with the least and the greatest value in each column");
    return `A sample of ${grouped(shown)} rows, chosen by name: ${parts.join("; ")}. Everything above counts the whole run.`;
  }
}
