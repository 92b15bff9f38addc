/**
 * Tries the straight runs that leave a batch of states.
 *
 * Most need not be tried. If the next square along can start a run on the same axis for no more than it costs
 * to step there, its runs cover all of ours but the shortest:
 *
 *     A . . . x x x x x x x .      where runs of 4 to 10 end, from A
 *     . B . . . x x x x x x x      and from B
 *
 * Whether a run is worth trying, or makes a state cheaper, is a coin toss to the processor. So these loops do
 * not branch on it: they write to a list regardless, and its length moves on only if the entry counts.
 */
import { Digit, type RouteMap } from "./map.ts";

enum Size {
  Batch = 256,
  Improved = 4096,
  /** Past this length, a run looks for a cheaper state at every square, and not only at its first. */
  LongRun = 16,
}

export function createRunner(digits: Uint8Array, costs: Int32Array, longestRun: number) {
  const batch = new Int32Array(Size.Batch);
  const improved = new Int32Array(Math.max(Size.Improved, 2 * longestRun));
  /** Three numbers for each run worth extending: the state it has reached, its cost there and its step. */
  const longer = new Int32Array(Size.Batch * 2 * 3);

  /** For each state, how far along its row or column it lies, and the sum of the digits that far. */
  const places = new Int32Array(costs.length);
  const sums = new Int32Array(costs.length);

  /** Keeps the lower cost for `state`, lists it if that is the new one, and returns the list's new length. */
  const offer = (state: number, cost: number, found: number) => {
    const known = costs[state];
    const change = (cost - known) | 0;
    const isCheaper = change >> 31;
    costs[state] = known + (change & isCheaper);
    improved[found] = state;
    return (found - isCheaper) | 0;
  };

  /**
   * Lists a shortest run so that it is extended later. It is left out if the runs from `next`, the state one square
   * after its start, cover the longer ones.
   */
  const list = (next: number, cost: number, end: number, total: number, step: number, listed: number) => {
    const beatsNext = (cost + digits[next >> 1] - costs[next]) >> 31;
    longer[listed] = end ^ 1;
    longer[(listed + 1) | 0] = total;
    longer[(listed + 2) | 0] = step;
    return (listed + (3 & beatsNext)) | 0;
  };

  const extend = (listed: number, foundBefore: number, minRun: number, maxRun: number) => {
    let found = foundBefore;
    for (let index = 0; index < listed; index += 3) {
      let at = longer[index];
      let cost = longer[index + 1];
      const step = longer[index + 2];
      for (let run = minRun, last = maxRun; run < last; run++) {
        at = (at + step) | 0;
        const digit = digits[at >> 1];
        if (digit === Digit.Border) break;
        cost = (cost + digit) | 0;
        found = offer(at, cost, found);
        if (run > Size.LongRun && costs[at ^ 1] <= cost) last = Math.min(last, run + minRun);
      }
    }
    return found;
  };

  return {
    batch,
    improved,

    /** Readies the runner for the map that is in `digits`. */
    measure({ stride, height, width }: RouteMap): void {
      sums.fill(0, 0, 2 * stride);
      for (let row = 0; row < height; row++) {
        for (let col = 0, sum = 0, state = 2 * stride * (row + 1); col < width; col++, state += 2) {
          const digit = digits[state >> 1];
          sum = (sum + digit) | 0;
          places[state] = col;
          places[state | 1] = row;
          sums[state] = sum;
          sums[state | 1] = sums[(state | 1) - 2 * stride] + digit;
        }
      }
    },

    /** The most states in a batch whose runs all fit in `improved`. */
    batchSize(minRun: number, maxRun: number): number {
      return Math.min(Size.Batch, Math.floor(improved.length / (2 * (maxRun - minRun + 1))));
    },

    /** Runs from the first `count` states in `batch`. Returns how many states it listed in `improved`. */
    run(count: number, { stride, height, width }: RouteMap, minRun: number, maxRun: number): number {
      const across = width - minRun;
      const down = height - minRun;
      let found = 0;
      let listed = 0;
      for (let index = 0; index < count; index++) {
        const state = batch[index];
        const isVertical = -(state & 1) | 0;
        const step = (1 + ((stride - 1) & isVertical)) << 1;
        const leap = Math.imul(step, minRun);
        const place = places[state];
        const cost = costs[state];
        const sum = sums[state];
        if (place < ((across & ~isVertical) | (down & isVertical))) {
          const end = (state + leap) | 0;
          const total = (cost + sums[end] - sum) | 0;
          found = offer(end ^ 1, total, found);
          listed = list((state + step) | 0, cost, end, total, step, listed);
        }
        if (place >= minRun) {
          const end = (state - leap) | 0;
          const total = (cost + sum - digits[state >> 1] - sums[end] + digits[end >> 1]) | 0;
          found = offer(end ^ 1, total, found);
          listed = list((state - step) | 0, cost, end, total, -step | 0, listed);
        }
      }
      return extend(listed, found, minRun, maxRun);
    },
  };
}
