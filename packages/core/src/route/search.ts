/**
 * A* in which one move is a whole straight run. A run always ends in a turn, so a state needs no run length and
 * no direction: only its square, and the axis of the run that will leave it.
 */
import { Digit, type RouteMap } from "./map.ts";

export type RunLimits = { minRun: number; maxRun: number };

/** `turns` are the squares where runs begin and end, from the start to the goal. */
export type Found = { cost: number; turns: number[] };

export function search(map: RouteMap, bounds: Int32Array, limits: RunLimits): Found | undefined {
  const { digits, stride, start, goal } = map;
  const longest = Math.max(map.height, map.width);
  const minRun = Math.min(limits.minRun, longest);
  const maxRun = Math.min(limits.maxRun, longest);
  const costs = new Int32Array(2 * digits.length).fill(0x7fffffff);
  const previous = new Int32Array(costs.length);
  const buckets: number[][] = [[2 * start, 2 * start + 1]];
  costs[2 * start] = 0;
  costs[2 * start + 1] = 0;
  for (let excess = 0; excess < buckets.length; excess++) {
    for (const state of buckets[excess] ?? []) {
      const square = state >> 1;
      if (costs[state] + bounds[square] - bounds[start] !== excess) continue;
      if (square === goal) {
        const turns = [];
        for (let at = state; at !== 0; at = previous[at]) turns.push(at >> 1);
        return { cost: costs[state], turns: turns.reverse() };
      }
      for (const step of state & 1 ? [stride, -stride] : [1, -1]) {
        let cost = costs[state];
        for (
          let run = 1, to = square + step;
          run <= maxRun && digits[to] !== Digit.Border;
          run++, to += step
        ) {
          cost += digits[to];
          const next = 2 * to + (~state & 1);
          if (run < minRun || cost >= costs[next]) continue;
          costs[next] = cost;
          previous[next] = state;
          const bucket = cost + bounds[to] - bounds[start];
          buckets[bucket] ??= [];
          buckets[bucket].push(next);
        }
      }
    }
  }
  return undefined;
}
