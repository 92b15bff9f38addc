// A cycle finder: it remembers the step at which each state was first seen.
type Cycle = { outcome: "loop"; loopStart: number; loopLength: number } | { outcome: "exit"; steps: number };

export function findCycle(initial: number, next: (state: number) => number | undefined): Cycle {
  const seen = new Map<number, number>();
  for (let state: number | undefined = initial; state !== undefined; state = next(state)) {
    const loopStart = seen.get(state);
    if (loopStart !== undefined) return { outcome: "loop", loopStart, loopLength: seen.size - loopStart };
    seen.set(state, seen.size);
  }
  return { outcome: "exit", steps: seen.size - 1 };
}
