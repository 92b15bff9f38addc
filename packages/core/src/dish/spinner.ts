/**
 * Spins a dish by working out only what differs from the spin before.
 *
 * After a tilt, each run of open squares holds a pile of rocks against one end, so all that matters is how many
 * rocks each run was given. The spinner keeps the piles of all four tilts. One rock more in a run adds a square
 * to the top of its pile, which is one rock more for the run that crosses it there, in the next tilt; and so for
 * one rock fewer. A gain and a loss in the same run cancel, and go no further.
 *
 * Most rocks soon settle into the same round every spin, and from then on they cost nothing.
 */
import type { Rectangle } from "../rectangle.ts";
import { lowestBit, type Rocks } from "./rocks.ts";
import { columnRuns, rowRuns } from "./runs.ts";

type Piles = {
  runAt: Int32Array;
  /** For each run, the square where one more rock would come to rest. */
  tops: Int32Array;
  /** For each run, the rocks it has gained, less those it has lost, that its pile does not show yet. */
  pending: Int32Array;
  /** The change of index from one square of a pile to the square on top of it. */
  step: number;
};

export class Spinner {
  readonly #north: Piles;
  readonly #west: Piles;
  readonly #south: Piles;
  readonly #east: Piles;
  /** Lists a run once for each rock that it has gained or lost, until the next tilt deals with it. */
  readonly #changes: Int32Array;
  /** The state that the piles were built from, and the state they make. Both begin with no rocks. */
  #before: Rocks;
  #after: Rocks;

  constructor(dish: Rectangle) {
    const columns = columnRuns(dish);
    const rows = rowRuns(dish);
    this.#north = emptyPiles(columns.runAt, columns.firsts, columns.step);
    this.#west = emptyPiles(rows.runAt, rows.firsts, rows.step);
    this.#south = emptyPiles(columns.runAt, columns.lasts, -columns.step);
    this.#east = emptyPiles(rows.runAt, rows.lasts, -rows.step);
    this.#changes = new Int32Array(dish.squares.length);
    this.#before = Array.from({ length: Math.ceil(dish.squares.length / 32) }, () => 0);
    this.#after = this.#before;
  }

  /** The state one spin after any state of this dish. What was spun before affects only the time it takes. */
  spin(rocks: Rocks): Rocks {
    const changes = this.#changes;
    let count = compare(this.#before, rocks, this.#north, changes);
    count = pass(this.#north, this.#west, changes, count);
    count = pass(this.#west, this.#south, changes, count);
    count = pass(this.#south, this.#east, changes, count);
    this.#before = rocks;
    this.#after = settle(this.#east, this.#after.slice(), changes, count);
    return this.#after;
  }
}

function emptyPiles(runAt: Int32Array, tops: Int32Array, step: number): Piles {
  return { runAt, tops, pending: new Int32Array(tops.length), step };
}

/** Notes each square that differs as a change to its run, and returns how many there are. */
function compare(before: Rocks, rocks: Rocks, { runAt, pending }: Piles, changes: Int32Array): number {
  let count = 0;
  for (let index = 0; index < rocks.length; index++) {
    const word = rocks[index];
    for (let differing = word ^ before[index]; differing !== 0; differing &= differing - 1) {
      const bit = lowestBit(differing);
      const run = runAt[32 * index + bit];
      pending[run] += 2 * ((word >>> bit) & 1) - 1;
      changes[count++] = run;
    }
  }
  return count;
}

/** Adds a rock to a run's pile, or with a `sign` of -1 takes one off. Returns the square that changed. */
function restack(tops: Int32Array, pending: Int32Array, run: number, sign: number, step: number): number {
  const top = tops[run];
  pending[run] -= sign;
  tops[run] = top + Math.imul(sign, step);
  return top - (step & (sign >> 31));
}

/**
 * Applies the listed changes to one tilt's piles, and lists the changes that this makes for the next tilt. A run is
 * listed at least once for each rock that is pending in it, so each listing need move only one rock.
 */
function pass({ tops, pending, step }: Piles, next: Piles, changes: Int32Array, count: number): number {
  const { runAt, pending: pendingNext } = next;
  let passed = 0;
  for (let index = 0; index < count; index++) {
    const run = changes[index];
    const due = pending[run];
    if (due === 0) continue;
    const sign = (due >> 31) | 1;
    const crossing = runAt[restack(tops, pending, run, sign, step)];
    pendingNext[crossing] += sign;
    changes[passed++] = crossing;
  }
  return passed;
}

/** Like `pass` for the last tilt, whose changes go to the state itself. */
function settle({ tops, pending, step }: Piles, rocks: number[], changes: Int32Array, count: number): Rocks {
  for (let index = 0; index < count; index++) {
    const run = changes[index];
    const due = pending[run];
    if (due === 0) continue;
    const square = restack(tops, pending, run, (due >> 31) | 1, step);
    rocks[square >> 5] ^= 1 << (square & 31);
  }
  return rocks;
}
