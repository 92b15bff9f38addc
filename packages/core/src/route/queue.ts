/**
 * A bucket queue of states: a ring of doubly linked lists, one for each priority. A state's priority is its cost
 * so far plus its square's lower bound. A state that gets cheaper moves to its new list, so none is queued twice.
 */
import { Digit } from "./map.ts";

/**
 * Returns how many lists the ring needs. Each square of a run adds at most 9 to the cost and 9 to the bound, so no
 * queued priority is more than 18 × `maxRun` ahead of the current one.
 */
export function ringSize(maxRun: number): number {
  return 1 << (32 - Math.clz32(2 * Digit.Largest * maxRun));
}

export function createQueue(costs: Int32Array, bounds: Int32Array, longestRun: number) {
  // The head of each list lies after the states. State 0 is on the border, so 0 means no state: a state that is
  // in no list links to it both ways, and can be unlinked like any other.
  const heads = costs.length;
  const after = new Int32Array(heads + ringSize(longestRun));
  const before = new Int32Array(heads);

  return {
    clear(states: number, ring: number): void {
      after.fill(0, 0, states).fill(0, heads, heads + ring);
      before.fill(0, 0, states);
    },

    put(states: Int32Array, count: number, ring: number): void {
      const mask = (ring - 1) | 0;
      for (let index = 0; index < count; index++) {
        const state = states[index];
        const left = before[state];
        const right = after[state];
        after[left] = right;
        before[right] = left;
        const head = heads + ((costs[state] + bounds[state >> 1]) & mask);
        const first = after[head];
        after[head] = state;
        before[state] = head;
        after[state] = first;
        before[first] = state;
      }
    },

    /** Moves up to `most` states of one priority to `states`, and returns how many. They must never be put back. */
    take(priority: number, states: Int32Array, most: number, ring: number): number {
      const head = heads + (priority & (ring - 1));
      let state = after[head];
      let count = 0;
      for (; state !== 0 && count < most; state = after[state]) states[count++] = state;
      after[head] = state;
      before[state] = head;
      return count;
    },
  };
}
