/** Models a learner's solution: the dish's rules, with a hook at each place where learners go wrong. */
import type { Rows } from "@orecart/core/puzzle";

export type Flaws = {
  /** The directions of a spin's tilts, in order, such as "NWSE". */
  order?: string;
  /** Returns one line of squares as it is after a tilt towards its start. */
  roll?(line: string): string;
  weigh?(row: number, rows: Rows): number;
  /** Returns the key under which the search for a loop remembers a state. */
  key?(rows: Rows, load: number): string;
  /**
   * Returns the spin whose load the solution answers with, given the start and the length of the loop that it
   * found.
   */
  spin?(start: number, length: number): number;
  /** The direction of an extra tilt that is made before the last load is measured. */
  lastTilt?: string;
};

export const SPINS = 1e9;
/** The model gives no answer to part 2 after this many spins, since a wrong spin may take very long to repeat. */
const MOST_SPINS = 2000;

const transposed = (rows: Rows) => [...rows[0]].map((_, col) => rows.map((row) => row[col]).join(""));
const mirrored = (rows: Rows) => rows.map((row) => [...row].reverse().join(""));
const rollAll = (line: string) =>
  line.replace(/[O.]+/g, (run) => run.replaceAll(".", "").padEnd(run.length, "."));

export function flawedDish(dish: Rows, flaws: Flaws) {
  const { order = "NWSE", roll = rollAll, weigh = (row) => dish.length - row, key = String } = flaws;
  const tilt = (rows: Rows, direction: string): Rows => {
    if (direction === "N" || direction === "S")
      return transposed(tilt(transposed(rows), direction === "N" ? "W" : "E"));
    return direction === "W" ? rows.map(roll) : mirrored(mirrored(rows).map(roll));
  };
  const loadOf = (rows: Rows) =>
    rows.reduce((sum, line, row) => sum + (line.split("O").length - 1) * weigh(row, rows), 0);
  const part1 = loadOf(tilt(dish, "N"));

  const states: Rows[] = [];
  const seen = new Map<string, number>();
  for (let rows = dish; states.length < MOST_SPINS; rows = [...order].reduce(tilt, rows)) {
    const name = key(rows, loadOf(rows));
    const start = seen.get(name);
    if (start !== undefined) {
      const length = states.length - start;
      const spin = flaws.spin?.(start, length) ?? SPINS;
      const last = states[spin < start ? spin : start + ((spin - start) % length)];
      return { part1, part2: loadOf(flaws.lastTilt ? tilt(last, flaws.lastTilt) : last) };
    }
    seen.set(name, states.length);
    states.push(rows);
  }
  return { part1 };
}
