/**
 * For a map too large for the fixed arrays of search.ts: Dijkstra's search over the same states, with memory of its
 * own. It shares no code with that search, so that it cannot change how that one is compiled.
 *
 * A state that gets cheaper is queued again, and its old entry is passed over. Runs stop early as in runs.ts, where
 * a square on the way can start a run on the same axis for no more than it costs to get there.
 */
import { Digit, type Found, type RouteMap, type RunLimits, UNREACHED } from "./map.ts";

export function searchLarge(map: RouteMap, { minRun, maxRun }: RunLimits): Found | undefined {
  const { digits, stride, height, width, start, goal } = map;
  const sums = sumsOf(map);
  const costs = new Int32Array(sums.length).fill(UNREACHED).fill(0, 2 * start, 2 * start + 2);
  /** The states queued at each cost. */
  const waiting = new Map([[0, [2 * start, 2 * start + 1]]]);

  /** Tries the runs from `state` in one direction, in which the map has `room` more squares. */
  const runFrom = (state: number, step: number, room: number) => {
    if (room < minRun) return;
    const isCovered = costs[state + step] <= costs[state] + digits[(state + step) >> 1];
    let last = isCovered ? minRun : Math.min(maxRun, room);
    let at = state + step * (minRun - 1);
    const skipped = step > 0 ? sums[at] - sums[state] : sums[state + step] - sums[at + step];
    for (let run = minRun, cost = costs[state] + skipped; run <= last; run++) {
      at += step;
      cost += digits[at >> 1];
      if (costs[at] <= cost) last = Math.min(last, run + minRun - 1);
      if (cost >= costs[at ^ 1]) continue;
      costs[at ^ 1] = cost;
      const states = waiting.get(cost);
      if (states) states.push(at ^ 1);
      else waiting.set(cost, [at ^ 1]);
    }
  };

  for (let cost = 0; waiting.size > 0; waiting.delete(cost++)) {
    // A run over zeros costs nothing, so it adds states to the list being walked. The loop visits those too.
    for (const state of waiting.get(cost) ?? []) {
      if (costs[state] !== cost) continue;
      const square = state >> 1;
      if (square === goal) return { cost, costs };
      const place = state & 1 ? Math.floor(square / stride) - 1 : square % stride;
      const step = state & 1 ? 2 * stride : 2;
      runFrom(state, step, (state & 1 ? height : width) - 1 - place);
      runFrom(state, -step, place);
    }
  }
  return undefined;
}

/** For each state, the sum of the digits along its row or column, up to and including its own. */
function sumsOf({ digits, stride }: RouteMap): Int32Array {
  const sums = new Int32Array(2 * digits.length);
  for (let square = stride; square < digits.length; square++) {
    if (digits[square] === Digit.Border) continue;
    sums[2 * square] = sums[2 * square - 2] + digits[square];
    sums[2 * square + 1] = sums[2 * (square - stride) + 1] + digits[square];
  }
  return sums;
}
