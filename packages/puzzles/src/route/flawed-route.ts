/** The search as a learner would write it, with a hook at each place where learners go wrong. */
import type { Rows } from "@orecart/core/puzzle";

/** Headings are east, south, west and north, from 0. */
type State = { row: number; col: number; heading: number; run: number };

export type Flaws = {
  /** The headings in which it may set off. */
  starts?: number[];
  /** The run that it is on before its first step, in which case it may turn at once only if the rules allow. */
  firstRun?: number;
  headings?: number[];
  reverses?: boolean;
  stopsAnywhere?: boolean;
  paysForStart?: boolean;
  /** Added to the shortest run, where there is one, and to the longest. */
  least?: number;
  most?: number;
  key?(state: State): number;
  goal?(rows: Rows): [row: number, col: number];
};

const ROW_STEP = [0, 1, 0, -1];
const COL_STEP = [1, 0, -1, 0];
export const squareOf = ({ row, col }: State) => row * 1024 + col;
const stateOf = (state: State) => (squareOf(state) * 4 + state.heading) * 1024 + state.run;

export function flawedRoute(rows: Rows, flaws: Flaws) {
  const { least = 0, most = 0 } = flaws;
  return { part1: cheapest(rows, 1, 3 + most, flaws), part2: cheapest(rows, 4 + least, 10 + most, flaws) };
}

function cheapest(rows: Rows, least: number, most: number, flaws: Flaws): number | undefined {
  const { starts = [0, 1], firstRun = 0, headings = [0, 1, 2, 3], key = stateOf } = flaws;
  const [lastRow, lastCol] = flaws.goal?.(rows) ?? [rows.length - 1, rows[0].length - 1];
  const byCost: State[][] = [starts.map((heading) => ({ row: 0, col: 0, heading, run: firstRun }))];
  const seen = new Set<number>();
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const state of byCost[cost] ?? []) {
      const { row, col, heading, run } = state;
      if (row === lastRow && col === lastCol && (run >= least || flaws.stopsAnywhere)) {
        return cost + (flaws.paysForStart ? Number(rows[0][0]) : 0);
      }
      if (cost > 0 && seen.size === seen.add(key(state)).size) continue;
      for (const next of headings) {
        const isAllowed =
          next === heading ? run < most : run >= least && (flaws.reverses || next !== (heading ^ 2));
        const digit = isAllowed && rows[row + ROW_STEP[next]]?.[col + COL_STEP[next]];
        if (!digit) continue;
        byCost[cost + Number(digit)] ??= [];
        byCost[cost + Number(digit)].push({
          row: row + ROW_STEP[next],
          col: col + COL_STEP[next],
          heading: next,
          run: next === heading ? run + 1 : 1,
        });
      }
    }
  }
  return undefined;
}
