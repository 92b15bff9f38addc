/** What a report says of floors alone: how the runs ended, how long they were, and the longest. */
import { type Histogram, runLength, type ScoreReport, type Tile } from "@orecart/report/score";
import { grouped, percent, shortened } from "@orecart/report/text";
import type { Row } from "../pipeline/job.ts";
import { RunError } from "../run-error.ts";
import { scoreEntry } from "../score/score-entry.ts";
import { findEntry } from "../show/find-entry.ts";
import { runOf } from "../show/run-of.ts";
import type { Limits } from "../sources/entry.ts";
import { isStream } from "../sources/list.ts";
import { DoublingBins } from "./bins.ts";

const LONGEST = 8;

export class Runs {
  readonly #longest: ScoreReport["longest"] = [];
  readonly #lengths = new DoublingBins();
  #exits = 0;
  #loops = 0;

  add(row: Row): void {
    const run = runOf(row);
    const length = runLength(run);
    if (run.outcome === "loop") this.#loops++;
    else this.#exits++;
    this.#lengths.add(length);
    const longest = this.#longest;
    if (longest.length === LONGEST && length <= runLength(longest[LONGEST - 1].run)) return;
    longest.push({ file: String(row.file), run, rows: row.input as string[] | undefined });
    longest.sort((a, b) => runLength(b.run) - runLength(a.run)).splice(LONGEST);
  }

  /** A floor that was too large to travel with its row is read again. */
  async longest(limits: Limits): Promise<ScoreReport["longest"]> {
    const longest = [];
    for (const { file, run, rows } of this.#longest) {
      longest.push({ file: shortened(file, 200), run, rows: rows ?? (await readAgain(file, limits)) });
    }
    return longest;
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

/** Undefined if the name leads to no one floor now, or came through a pipe. */
async function readAgain(file: string, limits: Limits): Promise<string[] | undefined> {
  if (isStream(file)) return undefined;
  try {
    const { entry, count } = await findEntry(file, limits);
    const settings = { puzzle: "cart", maxFileSize: limits.maxFileSize, maxSteps: 0, keepInput: Infinity };
    return count === 1 ? (scoreEntry(entry, settings, false)?.input as string[] | undefined) : undefined;
  } catch (error) {
    if (error instanceof RunError) return undefined;
    throw error;
  }
}
