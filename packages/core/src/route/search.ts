/**
 * A* in which one move is a whole straight run. A run always ends in a turn, so a state needs no run length and
 * no direction. It is a square and the axis of the run that will leave it: twice the square, plus 1 if vertical.
 *
 * The parts are closures over one set of arrays of a fixed size. V8 then compiles each array's address and length
 * into the loops, which saves a third of the time. It stops doing so for good once a second set exists, so there is
 * never another: what does not fit goes to large-search.ts.
 */
import { searchLarge } from "./large-search.ts";
import { createBounder } from "./lower-bound.ts";
import { type Found, type RouteMap, type RunLimits, UNREACHED } from "./map.ts";
import { createQueue, ringSize } from "./queue.ts";
import { createRunner } from "./runs.ts";

export type Search = (limits: RunLimits) => Found | undefined;

/** The fixed arrays hold a map of a little over 1024 × 1024. The part that no map reaches is never touched. */
const MOST_SQUARES = 2 ** 20 + 2 ** 12;
/** The fixed arrays allow runs of up to this many squares. */
const LONGEST_RUN = 2 ** 12;

let searcher: ReturnType<typeof createSearcher> | undefined;

/** Returns a function that searches `map` under any limits. It is valid until `searchOf` is called again. */
export function searchOf(map: RouteMap): Search {
  const side = Math.max(map.height, map.width);
  let search: Search | undefined;
  return (limits) => {
    // No run is as long as the map's longer side, so larger limits all mean the same.
    const within = { minRun: Math.min(limits.minRun, side) | 0, maxRun: Math.min(limits.maxRun, side) | 0 };
    if (map.digits.length > MOST_SQUARES || within.maxRun > LONGEST_RUN) return searchLarge(map, within);
    searcher ??= createSearcher(MOST_SQUARES, LONGEST_RUN);
    search ??= searcher(map);
    return search(within);
  };
}

function createSearcher(squares: number, longestRun: number): (map: RouteMap) => Search {
  const digits = new Uint8Array(squares);
  const bounds = new Int32Array(squares);
  const costs = new Int32Array(2 * squares);
  const findBounds = createBounder(digits, bounds);
  const queue = createQueue(costs, bounds, longestRun);
  const runner = createRunner(digits, costs, longestRun);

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
    return ({ minRun, maxRun }) => search(map, minRun, maxRun);
  };
}
