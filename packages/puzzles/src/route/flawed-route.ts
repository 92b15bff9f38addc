/** Models a learner's solution: the search for a route, with a hook at each place where learners go wrong. */
import type { Rows } from "@orecart/core/puzzle";

/** `heading` is 0 for east, then south, west and north. `run` counts the steps since the last turn. */
type RouteState = { row: number; col: number; heading: number; run: number };

export type Flaws = {
  /** The headings in which the route may set off. */
  starts?: number[];
  /**
   * The length that the straight run is taken to have before the first step. The usual limits on turning apply to
   * it.
   */
  firstRun?: number;
  headings?: number[];
  reverses?: boolean;
  stopsAnywhere?: boolean;
  paysForStart?: boolean;
  /** An error that is added to the shortest run allowed. Only part 2 has such a limit. */
  least?: number;
  /** An error that is added to the longest run allowed, in both parts. */
  most?: number;
  key?(state: RouteState): number;
  /** The search gives up, with -1, past this cost. */
  mostCost?(rows: Rows): number;
  goal?(rows: Rows): [row: number, col: number];
};

const ROW_STEP = [0, 1, 0, -1];
const COL_STEP = [1, 0, -1, 0];
export const squareOf = ({ row, col }: RouteState) => row * 1024 + col;
const stateOf = (state: RouteState) => (squareOf(state) * 4 + state.heading) * 1024 + state.run;

/** Keys that give two states one name. */
export const COLLIDING: Record<"byAxis" | "byThreeBits" | "byJoining", Flaws> = {
  byAxis: { key: (state) => stateOf({ ...state, heading: state.heading % 2 }) },
  byThreeBits: { key: (state) => stateOf({ ...state, run: state.run % 8 }) },
  byJoining: { key: (state) => stateOf({ ...state, row: 0, col: Number(`${state.row}${state.col}`) }) },
};

/** Takes the cost of the straightest route through nines for a bound. */
export const BOUND_BY_DISTANCE: Flaws = { mostCost: (rows) => 9 * (rows.length + rows[0].length - 2) };

export function flawedRoute(rows: Rows, flaws: Flaws) {
  const { least = 0, most = 0 } = flaws;
  return { part1: cheapest(rows, 1, 3 + most, flaws), part2: cheapest(rows, 4 + least, 10 + most, flaws) };
}

function cheapest(rows: Rows, least: number, most: number, flaws: Flaws): number | undefined {
  const { starts = [0, 1], firstRun = 0, headings = [0, 1, 2, 3], key = stateOf } = flaws;
  const [lastRow, lastCol] = flaws.goal?.(rows) ?? [rows.length - 1, rows[0].length - 1];
  const byCost: RouteState[][] = [starts.map((heading) => ({ row: 0, col: 0, heading, run: firstRun }))];
  const mostCost = flaws.mostCost?.(rows) ?? Infinity;
  const seen = new Set<number>();
  for (let cost = 0; cost < byCost.length; cost++) {
    if (cost > mostCost) return -1;
    for (const state of byCost[cost] ?? []) {
      const { row, col, heading, run } = state;
      if (row === lastRow && col === lastCol && (run >= least || flaws.stopsAnywhere)) {
        return cost + (flaws.paysForStart ? Number(rows[0][0]) : 0);
      }
      if (cost > 0) {
        const name = key(state);
        if (seen.has(name)) continue;
        seen.add(name);
      }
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
