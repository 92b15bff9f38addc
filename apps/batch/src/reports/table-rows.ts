/** The rows of a report's table. The limits here are what keeps a page under 10 MB. */

import { grouped, shortened } from "@orecart/messages";
import type { Row } from "@orecart/pipeline";
import type { Cell, ScoreReport } from "@orecart/report/score";
import { Sample } from "./sample.ts";

const MB = 1_000_000;
const MOST_CHARACTERS = 300;

type Kept = { place: number; cells: Cell[] };
type KeptFloor = { place: number; floor: unknown };

function cellOf(value: unknown): Cell {
  if (value === undefined || value === null) return null;
  return typeof value === "number" ? value : shortened(String(value), MOST_CHARACTERS);
}

export class TableRows {
  // Problems are sampled apart, so that a few among a million good rows are all kept.
  readonly #good = new Sample<Kept>(10_000, 2 * MB);
  readonly #problems = new Sample<Kept>(2000, MB);
  readonly #examples: Kept[] = [];
  // Large floors thin out sooner than their rows do.
  readonly #floors = new Sample<KeptFloor>(10_000, 2.5 * MB);
  readonly #problemFloors = new Sample<KeptFloor>(2000, 0.5 * MB);
  #place = 0;

  constructor(
    readonly columns: string[],
    readonly hasFloors: boolean,
  ) {}

  add(row: Row, kind: "good" | "problem" | "example"): void {
    const place = this.#place++;
    const keep = () => ({ place, cells: this.columns.map((column) => cellOf(row[column])) });
    const floor = () => ({ place, floor: row.input });
    (kind === "good" ? this.#good : this.#problems).offer(keep);
    if (kind === "example") this.#examples.push(keep());
    if (this.hasFloors) (kind === "good" ? this.#floors : this.#problemFloors).offer(floor);
  }

  get table(): Pick<ScoreReport, "columns" | "rows" | "sampling"> {
    const floors = new Map(
      [...this.#floors.values, ...this.#problemFloors.values].map(({ place, floor }) => [place, floor]),
    );
    const kept = [...this.#good.values, ...this.#problems.values, ...this.#examples].sort(
      (a, b) => a.place - b.place,
    );
    const rows = kept
      .filter(({ place }, index) => place !== kept[index - 1]?.place)
      .map(({ place, cells }) => ({ cells, floor: floors.get(place) as string[] | undefined }));
    return { columns: this.columns, rows, sampling: this.#sampling(rows.length) };
  }

  #sampling(shown: number): string | undefined {
    const fewerFloors =
      this.#floors.stride > this.#good.stride ? ` There is room for ${this.#floors.share} floors.` : "";
    if (shown === this.#place) return fewerFloors ? `All ${grouped(shown)} rows.${fewerFloors}` : undefined;
    const parts = [`${this.#good.share} of the ${grouped(this.#good.seen)} without a problem`];
    if (this.#problems.seen > 0)
      parts.push(`${this.#problems.share} of the ${grouped(this.#problems.seen)} with one`);
    if (this.#problems.stride > 1) parts.push("the first few of each cause");
    return `A sample of ${grouped(shown)} rows, in order: ${parts.join("; ")}. Everything above counts all ${grouped(this.#place)}.${fewerFloors}`;
  }
}
