import { stateAndLoopAfter } from "../cycles/state-after.ts";
import { counted, OrecartError } from "../error.ts";
import { bigCount, stepBudget } from "../options.ts";
import type { Rectangle } from "../rectangle.ts";
import { dishRows, readDish, Square } from "./dish.ts";
import { hashRocks, loadOf, type Rocks, rocksOf, sameRocks } from "./rocks.ts";
import { Spinner } from "./spinner.ts";

export type DishOptions = {
  /** How many spins `part2` takes: 1,000,000,000 by default, and a bigint if above 2^53 - 1. */
  spins?: number | bigint;
  /** An answer is given when `spins`, or `loopStart + loopLength`, is at most this. */
  maxSteps?: number;
};

/**
 * `loopStart` and `loopLength` are given only if the spins complete the loop, that is, if their sum is at most
 * `spins`.
 */
export type DishAnswer = { part1: number; part2: number; loopStart?: number; loopLength?: number };

export const DEFAULT_SPINS = 1_000_000_000;
/**
 * The default budget of spins is this divided by the dish's area, so that giving up takes about as long at any
 * size.
 */
const DEFAULT_WORK = 10_000_000_000;
/** The states that the search keeps may hold this many numbers in all, which is 32 MB. */
const KEPT_WORDS = 2 ** 22;
/** The search keeps at most this many states, however small the dish is. */
const MOST_KEPT_STATES = 256;

/** The load after one tilt north, and after many spins. Throws `undecided` past the budget. */
export function solveDish(input: string | readonly string[], options?: DishOptions): DishAnswer {
  const spins = bigCount("spins", options?.spins ?? DEFAULT_SPINS);
  const dish = readDish(input);
  const maxSteps = stepBudget(options?.maxSteps, Math.floor(DEFAULT_WORK / dish.squares.length));
  const { state, loop } = spinMany(dish, spins, maxSteps);
  const part1 = loadTiltedNorth(dish);
  const part2 = loadOf(state as Rocks, dish);
  if (loop === undefined) return { part1, part2 };
  return { part1, part2, loopStart: loop.loopStart, loopLength: loop.loopLength };
}

/** A dish's states, spin by spin, as `findCycle` takes them. */
export function dishSpins(dish: Rectangle) {
  const spinner = new Spinner(dish);
  const next = (rocks: Rocks) => spinner.spin(rocks);
  return { initial: rocksOf(dish), next, hash: hashRocks, equals: sameRocks };
}

function spinMany(dish: Rectangle, spins: bigint, maxSteps: number) {
  const { initial, next, hash, equals } = dishSpins(dish);
  const maxStates = Math.min(MOST_KEPT_STATES, Math.floor(KEPT_WORDS / initial.length));
  try {
    return stateAndLoopAfter(initial, next, spins, { hash, equals, maxSteps, maxStates });
  } catch (error) {
    if (!(error instanceof OrecartError) || error.code !== "undecided") throw error;
    const reason = `the dish did not repeat within the budget of ${counted(maxSteps, "spin")}`;
    throw new OrecartError("undecided", `${reason}; try a larger maxSteps`);
  }
}

function loadTiltedNorth({ squares, height, width }: Rectangle): number {
  let total = 0;
  for (let col = 0; col < width; col++) {
    // The load of the next rock to come to rest in this column.
    let resting = height;
    for (let below = height - 1, at = col; below >= 0; below--, at += width) {
      const isRock = squares[at] & Square.Rock;
      const isFixed = squares[at] >> 1;
      total += resting & -isRock;
      resting -= isRock + ((resting - below) & -isFixed);
    }
  }
  return total;
}

/** Returns the rows after `spins` spins. It makes every spin, and does not skip laps. */
export function rowsAfterSpins(rows: readonly string[], spins: number): string[] {
  const dish = readDish(rows);
  const { initial, next } = dishSpins(dish);
  let rocks = initial;
  for (let spin = 0; spin < spins; spin++) rocks = next(rocks);
  const squares = dish.squares.map(
    (square, at) => (square & Square.Fixed) | ((rocks[at >> 5] >>> (at & 31)) & Square.Rock),
  );
  return dishRows({ ...dish, squares });
}
