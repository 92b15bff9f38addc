/** Inputs as the arguments of `findCycle`, the user's own among them. */
import type { FindCycleOptions } from "@orecart/core/cycles";
import { type BenchInput, numberSequence, spinSequence } from "../workloads/input.ts";

export type Comparison = Pick<FindCycleOptions<unknown>, "key" | "hash" | "equals">;
export type Sequence = { initial: unknown; next(state: unknown): unknown; comparison?: Comparison };

export function sequenceOf(input: BenchInput, own: Sequence[]): Sequence {
  if (input.kind === "own") return own[input.index];
  if (input.kind === "dish") return spinSequence(input.rows) as Sequence;
  if (input.kind !== "mapping" && input.kind !== "counter") throw new Error(`a ${input.kind} is no sequence`);
  const next = numberSequence(input);
  return input.kind === "counter" && input.isBoxed ? boxed(next) : { initial: 0, next };
}

/** It throws before long, since a finder that compares boxes would otherwise fill the memory. */
function boxed(next: (count: number) => number | undefined): Sequence {
  let calls = 0;
  return {
    initial: [0],
    next([count]: number[]) {
      if (calls++ > 100_000) throw new Error("it missed the loop");
      const after = next(count);
      return after === undefined ? undefined : [after];
    },
    comparison: { key: String },
  };
}
