/**
 * What it would cost to reach the goal from each square if runs had no limits. No legal route is cheaper.
 *
 * Dijkstra's search, backwards from the goal. A square costs the same from every side, so its first label is
 * final: it is queued once, and one link a square is all that the queue's lists need.
 */
import { Digit, type RouteMap } from "./map.ts";

enum Ring {
  Size = 16,
  Mask = Size - 1,
}

/** Gives a function that fills `bounds` for the map that is in `digits`. */
export function createBounder(digits: Uint8Array, bounds: Int32Array): (map: RouteMap) => void {
  // In this copy of the map, a square is turned into border once it is reached, so that the search does not enter
  // it again.
  const open = new Uint8Array(digits.length);
  // Square 0 is border, so 0 ends a list.
  const heads = new Int32Array(Ring.Size);
  const links = new Int32Array(digits.length);
  const reached = new Int32Array(digits.length);

  /** Lists `square` if it is open, without a branch, and returns the list's new length. */
  const reach = (square: number, count: number) => {
    const isOpen = (open[square] - Digit.Border) >>> 31;
    open[square] = Digit.Border;
    reached[count] = square;
    return (count + isOpen) | 0;
  };

  return (map) => {
    const stride = map.stride | 0;
    open.set(map.digits);
    let count = reach(map.goal, 0);
    for (let cost = 0, waiting = 0; waiting + count > 0; ) {
      for (let index = 0; index < count; index++) {
        const square = reached[index];
        const bucket = (cost + digits[square]) & Ring.Mask;
        bounds[square] = cost;
        links[square] = heads[bucket];
        heads[bucket] = square;
      }
      waiting += count;
      count = 0;
      while (heads[cost & Ring.Mask] === 0) cost++;
      for (let square = heads[cost & Ring.Mask]; square !== 0; square = links[square], waiting--) {
        count = reach(square - 1, count);
        count = reach(square + 1, count);
        count = reach(square - stride, count);
        count = reach(square + stride, count);
      }
      heads[cost & Ring.Mask] = 0;
    }
  };
}
