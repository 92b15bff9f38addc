/** What a report says of floors alone: how the runs ended, how long they were, and the longest. */
import { type Histogram, runLength, type ScoreReport, type Tile } from "@orecart/report/score";
import { grouped, percent, shortened } from "@orecart/report/text";
import type { Row } from "../pipeline/job.ts";
import { runOf } from "../show/run-of.ts";
import { DoublingBins } from "./bins.ts";

const LONGEST = 8;

export class Runs {
  readonly longest: ScoreReport["longest"] = [];
  readonly #lengths = new DoublingBins();
  #exits = 0;
  #loops = 0;

  add(row: Row): void {
    const run = runOf(row);
    const length = runLength(run);
    if (run.outcome === "loop") this.#loops++;
    else this.#exits++;
    this.#lengths.add(length);
    const { longest } = this;
    if (longest.length === LONGEST && length <= runLength(longest[LONGEST - 1].run)) return;
    longest.push({ file: shortened(String(row.file), 200), run, rows: row.input as string[] | undefined });
    longest.sort((a, b) => runLength(b.run) - runLength(a.run)).splice(LONGEST);
  }

  get totals(): Tile[] {
    const all = this.#exits + this.#loops;
    const tile = (label: string, count: number) => ({
      label,
      value: grouped(count),
      note: `${percent(count, all)} of runs`,
    });
    return all === 0 ? [] : [tile("leave", this.#exits), tile("loop", this.#loops)];
  }

  get histogram(): Histogram {
    const note = "Steps until the cart leaves or first repeats a state.";
    return { title: "Run lengths", note, x: "steps", y: "floors", scale: "log", bins: this.#lengths.bins };
  }
}
