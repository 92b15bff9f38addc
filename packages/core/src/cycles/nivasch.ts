/**
 * Nivasch's stack algorithm (2004). Each state pops every larger one off a stack and is pushed in their place.
 * Nothing on the loop can pop the loop's smallest state, so it is still there a lap later.
 *
 * With k stacks, each taking a share of the states, the first of k minima to come round ends the search. That is
 * 1 + 1 / (2k + 2) times start + length on a random mapping: 1.25 with one stack and 1.05 with ten. It holds about
 * k ln n states. They are ordered by hash, since a counter in its own order would never be popped.
 */
import type { Detection, Detector, DetectorLimits, Sequence } from "./sequence.ts";

type StackNode<K> = { key: K; hash: number; step: number; below: StackNode<K> | undefined };

export const nivasch: Detector = (sequence, limits) => withStacks(1, sequence, limits);
export const nivaschMulti: Detector = (sequence, limits) => withStacks(10, sequence, limits);

function withStacks<S, K>(count: number, sequence: Sequence<S, K>, limits: DetectorLimits): Detection<S> {
  const limit = Math.min(2 * limits.maxSteps + 1, limits.stopAt);
  const tops = new Array<StackNode<K> | undefined>(count);
  // Popped nodes are used again, so a step allocates nothing.
  let spare: StackNode<K> | undefined;
  let size = 0;
  let held = 0;
  for (let state = sequence.initial, step = 0; ; step++) {
    const key = sequence.key(state);
    const hash = sequence.hash(key);
    const stack = hash % count;
    let below = tops[stack];
    while (below !== undefined && below.hash > hash) {
      const popped = below;
      below = popped.below;
      popped.below = spare;
      spare = popped;
      size--;
    }
    // States whose hashes collide stay on the stack together.
    for (let node = below; node !== undefined && node.hash === hash; node = node.below) {
      if (!sequence.same(node.key, key)) continue;
      const latest = node.step;
      return { found: "repeat", step, state, held, loopLength: step - latest, earliest: 0, latest };
    }
    const top: StackNode<K> = spare ?? { key, hash, step, below };
    spare = spare?.below;
    top.key = key;
    top.hash = hash;
    top.step = step;
    top.below = below;
    tops[stack] = top;
    held = Math.max(held, ++size);

    if (step === limit) return { found: "nothing", step, state, held };
    const next = sequence.next(state);
    if (next === undefined) return { found: "end", step, state, held };
    state = next;
  }
}
