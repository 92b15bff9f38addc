import { parseFloor, simulate } from "@orecart/core";
import { type Cycle, findCycle } from "@orecart/core/cycles";
import { type BuiltInInput, type Case, cycleCase, numberSequence, spinSequence } from "./input.ts";

/** An input with the answer every contender must give, from the simplest method that can hold it. */
export function solved(input: BuiltInInput): Case {
  if (input.kind === "floor")
    return cycleCase(input, simulate(parseFloor(input.rows), { strategy: "brent" }));
  if (input.kind !== "dish") return cycleCase(input, rememberAll(numberSequence(input)));
  const { initial, next, comparison } = spinSequence(input.rows);
  return cycleCase(input, findCycle(initial, next, { ...comparison, strategy: "hash-set" }));
}

function rememberAll(next: (state: number) => number | undefined): Cycle {
  const seen = new Map<number, number>();
  for (let state: number | undefined = 0; state !== undefined; state = next(state)) {
    const loopStart = seen.get(state);
    if (loopStart !== undefined) return { outcome: "loop", loopStart, loopLength: seen.size - loopStart };
    seen.set(state, seen.size);
  }
  return { outcome: "exit", steps: seen.size - 1 };
}
