/** What a report says of a puzzle that is run step by step: how the runs ended, their lengths, and the longest. */
import type { Answer, Rows, Runs } from "@orecart/core/puzzle";
import { grouped, percent, shortened } from "@orecart/messages";
import type { Row } from "@orecart/pipeline";
import type { Histogram, ScoreReport, Tile } from "@orecart/report/score";
import { DoublingBins } from "../reports/bins.ts";

/** How many of the longest runs a report shows. */
const LONGEST = 8;

export class RunTotals {
  readonly #longest: ScoreReport["longest"] = [];
  readonly #lengths = new DoublingBins();
  readonly #endings: Record<string, number>;

  constructor(private readonly runs: Runs) {
    this.#endings = Object.fromEntries(Object.keys(runs.endings).map((ending) => [ending, 0]));
  }

  add(row: Row): void {
    const { ending, steps } = this.runs.of(row as Answer);
    this.#endings[ending]++;
    this.#lengths.add(steps);
    const longest = this.#longest;
    if (longest.length === LONGEST && steps <= longest[LONGEST - 1].steps) return;
    const { file, input, message: _, ...answer } = row;
    longest.push({ file: String(file), steps, answer: answer as Answer, rows: input as Rows | undefined });
    longest.sort((a, b) => b.steps - a.steps).splice(LONGEST);
  }

  /** An input that was too large to travel with its row is read again. */
  async longest(readAgain: (file: string) => Promise<Rows | undefined>): Promise<ScoreReport["longest"]> {
    const longest = [];
    for (const { file, rows, ...run } of this.#longest) {
      longest.push({ ...run, file: shortened(file, 200), rows: rows ?? (await readAgain(file)) });
    }
    return longest;
  }

  get totals(): Tile[] {
    const all = Object.values(this.#endings).reduce((sum, count) => sum + count, 0);
    const tile = ([label, count]: [string, number]) => ({
      label,
      value: grouped(count),
      note: `${percent(count, all)} of runs`,
    });
    return all === 0 ? [] : Object.entries(this.#endings).map(tile);
  }

  get histogram(): Histogram {
    const { bins } = this.#lengths;
    return { title: "Run lengths", note: this.runs.note, x: "steps", y: "inputs", scale: "log", bins };
  }
}
