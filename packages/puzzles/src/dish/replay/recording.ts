/**
 * Records the dish after each spin, up to its first repeat. The tilts within a spin are not stored, but made
 * again from the spin before.
 */
import { type Direction, load, spin, tilt } from "@orecart/core/dish";
import type { Rows } from "@orecart/core/puzzle";
import type { DishOutcome } from "../drawing/view.ts";

export const TILTS: Direction[] = ["north", "west", "south", "east"];

/** A replay holds at most this many spins, so that an edited dish is drawn without a long wait. */
const MOST_SPINS = 2000;
/** The recorded dishes hold at most this many squares in all, so a large dish gets fewer spins. */
const MOST_SQUARES = 10_000_000;

export class Recording {
  /** The number of spins in the whole run. */
  readonly length: number;
  /** The number of spins that were recorded. */
  readonly spins: number;
  /** The load at the start and after each spin. */
  readonly loads: number[];
  readonly #dishes: Rows[];
  /** The number of tilts made so far. */
  step = 0;
  /** The dish before the latest tilt. */
  before: Rows;
  /** The dish after the latest tilt. */
  rows: Rows;

  /** An undecided dish has no `outcome`. Its run is then `searched` spins long, the number that were tried. */
  constructor(
    start: Rows,
    readonly outcome: DishOutcome | undefined,
    searched: number,
  ) {
    this.length = outcome?.loop
      ? outcome.loop.start + outcome.loop.length
      : (outcome?.equivalentSpin ?? searched);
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

  /** The spin that the latest tilt belongs to, counting from 1. */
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
