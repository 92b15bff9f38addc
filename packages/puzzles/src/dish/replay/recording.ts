/** The dish after each spin, up to its first repeat. A tilt is found again from the spin before it. */
import { type Direction, load, spin, tilt } from "@orecart/core/dish";
import type { Rows } from "@orecart/core/puzzle";
import type { Outcome } from "../drawing/view.ts";

export const TILTS: Direction[] = ["north", "west", "south", "east"];

/** Few enough that an edit is drawn without a long wait. */
const MOST_SPINS = 2000;
const MOST_SQUARES = 10_000_000;

export class Recording {
  /** How many spins the whole run has, and how many were recorded. */
  readonly length: number;
  readonly spins: number;
  /** The load at the start and after each spin. */
  readonly loads: number[];
  readonly #dishes: Rows[];
  /** The tilts made, and the dish before and after the latest. */
  step = 0;
  before: Rows;
  rows: Rows;

  /** An undecided dish has no `outcome`, and its run is the `searched` spins. */
  constructor(
    start: Rows,
    readonly outcome: Outcome | undefined,
    searched: number,
  ) {
    this.length = outcome?.loop ? outcome.loop.start + outcome.loop.length : (outcome?.standIn ?? searched);
    this.spins = Math.min(
      this.length,
      MOST_SPINS,
      Math.floor(MOST_SQUARES / (start.length * start[0].length)),
    );
    this.#dishes = [start];
    for (let done = 0; done < this.spins; done++) this.#dishes.push(spin(this.#dishes[done]));
    this.loads = this.#dishes.map((dish) => load(dish));
    this.before = start;
    this.rows = start;
  }

  /** The spin that the latest tilt belongs to, from 1. */
  get spin(): number {
    return Math.ceil(this.step / TILTS.length);
  }

  get direction(): Direction | undefined {
    return TILTS[(this.step - 1) % TILTS.length];
  }

  seek(step: number): void {
    this.step = step;
    const whole = Math.max(0, this.spin - 1);
    this.rows = this.#dishes[whole];
    this.before = this.rows;
    for (const direction of TILTS.slice(0, step - whole * TILTS.length)) {
      this.before = this.rows;
      this.rows = tilt(this.rows, direction);
    }
  }
}
