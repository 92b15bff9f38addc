/**
 * Recovers a route from the costs that a search left, so that the search need not record where it came from.
 *
 * A run can be part of a cheapest route if it explains the difference between the costs at its two ends. Zeros
 * let such runs form circles, so this is a breadth-first search from the goal and not a simple walk.
 */
import { Digit, type Found, type RouteMap, type RunLimits } from "./map.ts";

export type Position = { row: number; col: number };

export function pathOf(map: RouteMap, limits: RunLimits, found: Found): Position[] {
  let row = 0;
  let col = 0;
  const path = [{ row, col }];
  for (const turn of turnsOf(map, limits, found)) {
    const toRow = Math.floor(turn / map.stride) - 1;
    const toCol = turn % map.stride;
    while (row !== toRow || col !== toCol) {
      row += Math.sign(toRow - row);
      col += Math.sign(toCol - col);
      path.push({ row, col });
    }
  }
  return path;
}

/** The squares where runs end, in order. */
function turnsOf(
  { digits, stride, start, goal }: RouteMap,
  { minRun, maxRun }: RunLimits,
  found: Found,
): number[] {
  const { costs } = found;
  // For each state, this holds the next one towards the goal. State 0 is on the border, so 0 means not yet seen.
  const onward = new Int32Array(costs.length);
  const queue = [2 * goal, 2 * goal + 1].filter((state) => costs[state] === found.cost);
  let head = 0;
  for (; queue[head] >> 1 !== start; head++) {
    const state = queue[head];
    for (const step of state & 1 ? [2, -2] : [2 * stride, -2 * stride]) {
      let cost = costs[state];
      for (let run = 1, from = state ^ 1; run <= maxRun; run++) {
        cost -= digits[from >> 1];
        from += step;
        if (digits[from >> 1] === Digit.Border) break;
        if (run < minRun || costs[from] !== cost || onward[from] !== 0) continue;
        onward[from] = state;
        queue.push(from);
      }
    }
  }
  const turns: number[] = [];
  for (let state = queue[head]; state >> 1 !== goal; state = onward[state]) turns.push(onward[state] >> 1);
  return turns;
}
