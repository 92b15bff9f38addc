/**
 * A* in which one move is a whole straight run. A run always ends in a turn, so a state needs no run length and
 * no direction. It is a square and the axis of the run that will leave it: twice the square, plus 1 if vertical.
 *
 * The parts are closures over arrays of a fixed size, and ordinary maps all share one set. V8 then compiles each
 * array's address and length into the loops, which run about twice as fast as with arrays passed in. It stops
 * doing so once a second set exists, which is why the shared set is roomy.
 */
import { createBounder } from "./lower-bound.ts";
import type { RouteMap, RunLimits } from "./map.ts";
import { createQueue, ringSize } from "./queue.ts";
import { createRunner } from "./runs.ts";

/** `costs` has one for each state, and is the least along a cheapest route. The next search overwrites it. */
export type Found = { cost: number; costs: Int32Array };

export type Search = (limits: RunLimits) => Found | undefined;

/** Above any route on the largest map, and small enough to subtract from without overflow. */
const UNREACHED = 0x3fffffff;
/** About 720 × 720. Memory that no map reaches is never touched. */
const KEPT_SQUARES = 2 ** 19;
const KEPT_SIDE = 2 ** 12;

let kept: ReturnType<typeof createSearcher> | undefined;

/** A search of `map` for any limits, valid until the next call. */
export function searchOf(map: RouteMap): Search {
  const side = Math.max(map.height, map.width);
  if (map.digits.length > KEPT_SQUARES || side > KEPT_SIDE)
    return createSearcher(map.digits.length, side)(map);
  kept ??= createSearcher(KEPT_SQUARES, KEPT_SIDE);
  return kept(map);
}

function createSearcher(squares: number, longestSide: number): (map: RouteMap) => Search {
  const digits = new Uint8Array(squares);
  const bounds = new Int32Array(squares);
  const costs = new Int32Array(2 * squares);
  const findBounds = createBounder(digits, bounds);
  const queue = createQueue(costs, bounds, longestSide);
  const runner = createRunner(digits, costs, longestSide);

  const search = (map: RouteMap, minRun: number, maxRun: number): Found | undefined => {
    const { start, goal } = map;
    const ring = ringSize(maxRun);
    const batchSize = runner.batchSize(minRun, maxRun);
    costs.fill(UNREACHED, 0, 2 * map.digits.length).fill(0, 2 * start, 2 * start + 2);
    queue.clear(2 * map.digits.length, ring);
    runner.improved.set([2 * start, 2 * start + 1]);
    queue.put(runner.improved, 2, ring);

    // A whole turn of the ring with nothing in it means that the queue is empty.
    for (let priority = bounds[start], busy = priority; priority < busy + ring; ) {
      const cost = Math.min(costs[2 * goal], costs[2 * goal + 1]);
      if (cost <= priority) return { cost, costs };
      const count = queue.take(priority, runner.batch, batchSize, ring);
      if (count === 0) priority++;
      else {
        busy = priority;
        queue.put(runner.improved, runner.run(count, map, minRun, maxRun), ring);
      }
    }
    return undefined;
  };

  return (map) => {
    digits.set(map.digits);
    findBounds(map);
    runner.measure(map);
    // No run is as long as the map's longer side, so larger limits all mean the same.
    const side = Math.max(map.height, map.width);
    return ({ minRun, maxRun }) => search(map, Math.min(minRun, side) | 0, Math.min(maxRun, side) | 0);
  };
}
