/**
 * What each square would cost to leave for the goal if runs had no limits. No legal route is cheaper.
 *
 * Dijkstra's search, backwards from the goal. A square costs the same from every side, so its first label is
 * final: it is queued once, and one link a square is all that the queue's lists need.
 */
import { Digit, type RouteMap } from "./map.ts";

enum Ring {
  Size = 16,
  Mask = Size - 1,
}

const UNSEEN = -1;

export function lowerBounds({ digits, stride, goal }: RouteMap): Int32Array {
  const bounds = new Int32Array(digits.length);
  for (let square = 0; square < digits.length; square++)
    bounds[square] = digits[square] === Digit.Border ? 0 : UNSEEN;
  // Square 0 is border, so 0 ends a list.
  const heads = new Int32Array(Ring.Size);
  const links = new Int32Array(digits.length);
  let waiting = 0;
  const reach = (square: number, cost: number) => {
    if (bounds[square] !== UNSEEN) return;
    bounds[square] = cost;
    const bucket = (cost + digits[square]) & Ring.Mask;
    links[square] = heads[bucket];
    heads[bucket] = square;
    waiting++;
  };
  reach(goal, 0);
  for (let cost = 0; waiting > 0; cost++) {
    const bucket = cost & Ring.Mask;
    for (let square = heads[bucket]; square !== 0; square = heads[bucket]) {
      heads[bucket] = links[square];
      waiting--;
      reach(square - 1, cost);
      reach(square + 1, cost);
      reach(square - stride, cost);
      reach(square + stride, cost);
    }
  }
  return bounds;
}
