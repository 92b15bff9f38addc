// A cycle finder for states of any kind: it remembers the step at which each key was first seen.
import type { Cycle } from "@orecart/core/cycles";

export function findCycle<S>(
  initial: S,
  next: (state: S) => S | undefined,
  { key = (state: S): unknown => state } = {},
): Cycle {
  const seen = new Map<unknown, number>();
  for (let state: S | undefined = initial; state !== undefined; state = next(state)) {
    const name = key(state);
    const loopStart = seen.get(name);
    if (loopStart !== undefined) return { outcome: "loop", loopStart, loopLength: seen.size - loopStart };
    seen.set(name, seen.size);
  }
  return { outcome: "exit", steps: seen.size - 1 };
}
