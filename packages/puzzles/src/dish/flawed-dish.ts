/** The rules as a learner would write them, with a hook at each place where learners go wrong. */
import type { Rows } from "@orecart/core/puzzle";

export type Flaws = {
  /** The tilts of a spin. */
  order?: string;
  /** One line of squares after a tilt towards its start. */
  roll?(line: string): string;
  weigh?(row: number, rows: Rows): number;
  /** What stands for a state in the search for a loop. */
  key?(rows: Rows, load: number): string;
  /** The spin whose load is given, where the loop was found to start and how long it is. */
  spin?(start: number, length: number): number;
  /** A tilt made before the last load is measured. */
  lastTilt?: string;
};

export const SPINS = 1e9;
/** A wrong spin may wander for long before it repeats. */
const PATIENCE = 2000;

const flipped = (rows: Rows) => [...rows[0]].map((_, col) => rows.map((row) => row[col]).join(""));
const mirrored = (rows: Rows) => rows.map((row) => [...row].reverse().join(""));
const rollAll = (line: string) =>
  line.replace(/[O.]+/g, (run) => run.replaceAll(".", "").padEnd(run.length, "."));

export function flawedDish(dish: Rows, flaws: Flaws) {
  const { order = "NWSE", roll = rollAll, weigh = (row) => dish.length - row, key = String } = flaws;
  const tilt = (rows: Rows, way: string): Rows => {
    if (way === "N" || way === "S") return flipped(tilt(flipped(rows), way === "N" ? "W" : "E"));
    return way === "W" ? rows.map(roll) : mirrored(mirrored(rows).map(roll));
  };
  const loadOf = (rows: Rows) =>
    rows.reduce((sum, line, row) => sum + (line.split("O").length - 1) * weigh(row, rows), 0);
  const part1 = loadOf(tilt(dish, "N"));

  const states: Rows[] = [];
  const seen = new Map<string, number>();
  for (let rows = dish; states.length < PATIENCE; rows = [...order].reduce(tilt, rows)) {
    const name = key(rows, loadOf(rows));
    const start = seen.get(name);
    if (start !== undefined) {
      const length = states.length - start;
      const spin = flaws.spin?.(start, length) ?? SPINS;
      const last = states[spin < start ? spin : start + ((spin - start) % length)];
      return { part1, part2: loadOf(flaws.lastTilt ? tilt(last, flaws.lastTilt) : last) };
    }
    seen.set(name, states.push(rows) - 1);
  }
  return { part1 };
}
