/** Models a learner's solution: the dish's rules, with a hook at each place where learners go wrong. */
import type { Rows } from "@orecart/core/puzzle";

export type Flaws = {
  /** The directions of a spin's tilts, in order, such as "NWSE". */
  order?: string;
  /** Returns one line of squares as it is after a tilt towards its start. */
  roll?(line: string): string;
  weigh?(row: number, rows: Rows): number;
  /** Returns the key under which the search for a loop remembers a state. `loads` end with this state's. */
  key?(rows: Rows, loads: readonly number[]): string;
  /** The search remembers only this many states, and without a repeat gives the load after `GIVING_UP` spins. */
  memory?: number;
  /**
   * Returns the spin whose load the solution answers with, given the start and the length of the loop that it
   * found, and the loads up to its end.
   */
  spin?(start: number, length: number, loads: readonly number[]): number;
  /** The direction of an extra tilt that is made before the last load is measured. */
  lastTilt?: string;
};

export const SPINS = 1e9;
/** The model gives no answer to part 2 after this many spins, since a wrong spin may take very long to repeat. */
const MOST_SPINS = 2000;

const GIVING_UP = 500;

const transposed = (rows: Rows) => [...rows[0]].map((_, col) => rows.map((row) => row[col]).join(""));
const mirrored = (rows: Rows) => rows.map((row) => [...row].reverse().join(""));
const rollAll = (line: string) =>
  line.replace(/[O.]+/g, (run) => run.replaceAll(".", "").padEnd(run.length, "."));

export function flawedDish(dish: Rows, flaws: Flaws) {
  const {
    order = "NWSE",
    roll = rollAll,
    weigh = (row) => dish.length - row,
    key = String,
    memory = Infinity,
  } = flaws;
  const tilt = (rows: Rows, direction: string): Rows => {
    if (direction === "N" || direction === "S")
      return transposed(tilt(transposed(rows), direction === "N" ? "W" : "E"));
    return direction === "W" ? rows.map(roll) : mirrored(mirrored(rows).map(roll));
  };
  const loadOf = (rows: Rows) =>
    rows.reduce((sum, line, row) => sum + (line.split("O").length - 1) * weigh(row, rows), 0);
  const part1 = loadOf(tilt(dish, "N"));

  const states: Rows[] = [];
  const loads: number[] = [];
  const seen = new Map<string, number>();
  for (let rows = dish; states.length < MOST_SPINS; rows = [...order].reduce(tilt, rows)) {
    loads.push(loadOf(rows));
    const name = key(rows, loads);
    const start = seen.get(name);
    if (memory < Infinity && states.length === GIVING_UP) return { part1, part2: loadOf(rows) };
    if (start !== undefined && states.length - start <= memory) {
      const length = states.length - start;
      const spin = flaws.spin?.(start, length, loads) ?? SPINS;
      const last = states[spin < start ? spin : start + ((spin - start) % length)];
      return { part1, part2: loadOf(flaws.lastTilt ? tilt(last, flaws.lastTilt) : last) };
    }
    seen.set(name, states.length);
    states.push(rows);
  }
  return { part1 };
}

/** Takes a repeat of the last `count` loads for a repeat of the dish. */
export const lastLoads = (count: number): Flaws => ({ key: (_, loads) => loads.slice(-count).join() });

/** Takes the wait for the loop's first load to come back for the loop's length. */
export const LENGTH_BY_LOAD: Flaws = {
  spin: (start, _, loads) => start + ((SPINS - start) % (loads.indexOf(loads[start], start + 1) - start)),
};

/** Takes the dish to be in its loop after this many spins. */
export const inLoopAfter = (spins: number): Flaws => ({
  spin: (start, length) => (start > spins ? spins + ((SPINS - spins) % length) : SPINS),
});
