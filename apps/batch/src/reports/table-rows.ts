/** The rows of a report's table. The limits here are what keeps a page under 10 MB. */

import type { Puzzle, Rows } from "@orecart/core/puzzle";
import { grouped, shortened, valueText } from "@orecart/messages";
import type { Row } from "@orecart/pipeline";
import { columnsOf } from "@orecart/puzzles";
import type { Cell, ReplayInput, ScoreReport } from "@orecart/report/score";
import { claimOf, type Filed } from "./causes.ts";
import { Extremes } from "./extremes.ts";
import { Sample } from "./sample.ts";

const MB = 1_000_000;
/** A cell's text is cut to this many characters. */
const MOST_CHARACTERS = 300;

type Kept = { position: number; cells: Cell[]; cause?: number };
type KeptInput = { position: number; input?: ReplayInput };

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
  // Problems are sampled separately, so that a few among a million good rows are all kept.
  readonly #good = new Sample<Kept>(10_000, 2 * MB);
  readonly #problems = new Sample<Kept>(2000, MB);
  readonly #examples: Kept[] = [];
  // Inputs have samples of their own, because large ones must be thinned out sooner than their rows.
  readonly #inputs: Sample<KeptInput>;
  readonly #problemInputs = new Sample<KeptInput>(2000, 0.7 * MB);
  readonly #extremes: Extremes<Kept & KeptInput>;
  #position = 0;

  constructor(
    private readonly columns: string[],
    private readonly puzzle: Puzzle,
    private readonly hasReplay: boolean,
    hasLeaderboard: boolean,
  ) {
    // A leaderboard's best entries take part of the room.
    this.#inputs = new Sample(10_000, (hasLeaderboard ? 1.5 : 3.5) * MB);
    this.#extremes = new Extremes(columnsOf(puzzle));
  }

  /** `filed` is given only for a row that has a problem. */
  add(row: Row, filed?: Filed): void {
    const position = this.#position++;
    const keep = () => ({
      position,
      cells: this.columns.map((column) => cellOf(row[column])),
      cause: filed?.cause,
    });
    (filed ? this.#problems : this.#good).offer(keep);
    if (filed?.isExample) this.#examples.push(keep());
    this.#extremes.offer(row, () => ({ ...keep(), input: replayInputOf(row, this.puzzle) }));
    if (this.hasReplay)
      (filed ? this.#problemInputs : this.#inputs).offer(() => ({
        position,
        input: replayInputOf(row, this.puzzle),
      }));
  }

  get table(): Pick<ScoreReport, "columns" | "rows" | "sampling" | "leftOut"> {
    const extremes = this.#extremes.items;
    const inputs = new Map(
      [...this.#inputs.values, ...this.#problemInputs.values, ...extremes].map(({ position, input }) => [
        position,
        input,
      ]),
    );
    const kept = [...this.#good.values, ...this.#problems.values, ...this.#examples, ...extremes].sort(
      (a, b) => a.position - b.position,
    );
    const rows = kept
      .filter(({ position }, index) => position !== kept[index - 1]?.position)
      .map(({ position, ...row }) => ({ ...row, input: inputs.get(position) }));
    const leftOut = this.#position - rows.length;
    return { columns: this.columns, rows, sampling: this.#sampling(rows.length), leftOut };
  }

  #sampling(shown: number): string | undefined {
    const fewer =
      this.#inputs.stride > this.#good.stride ? ` There is room to replay ${this.#inputs.share}.` : "";
    if (shown === this.#position) return fewer ? `All ${grouped(shown)} rows.${fewer}` : undefined;
    const parts = [`${this.#good.share} of the ${grouped(this.#good.seen)} without a problem`];
    if (this.#problems.seen > 0)
      parts.push(`${this.#problems.share} of the ${grouped(this.#problems.seen)} with one`);
    if (this.#problems.stride > 1) parts.push("the first few of each cause");
    parts.push("those with the least and the greatest value in each column");
    return `A sample of ${grouped(shown)} rows, in order: ${parts.join("; ")}. Everything above counts all ${grouped(this.#position)}.${fewer}`;
  }
}
