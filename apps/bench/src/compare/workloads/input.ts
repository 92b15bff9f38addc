import type { Cycle } from "@orecart/core/cycles";
import { dishSpins, mix, readDish } from "@orecart/core/internal";

/** Plain data, so that it can be sent to a process. */
export type Input =
  | { kind: "floor"; rows: string[] }
  | { kind: "dish"; rows: string[] }
  /** A random function on the whole numbers below `size`, a power of two. */
  | { kind: "mapping"; salt: number; size: number }
  /** Counts from 0 up to `last`, then goes back to `target` or ends. */
  | { kind: "counter"; last: number; target?: number };

export type Answer = Cycle & { score?: number; ore?: number };
export type Case = { input: Input; expected: Answer };

export type Workload = {
  name: string;
  description: string;
  cases: Case[];
  /** Whether any floor is beyond the puzzle's limits. */
  isLarge?: boolean;
  sweep?: { name: string; size: number };
};

export function numberSequence(input: Extract<Input, { kind: "mapping" | "counter" }>) {
  if (input.kind === "counter") {
    const { last, target } = input;
    return (state: number) => (state < last ? state + 1 : target);
  }
  const { salt } = input;
  const mask = input.size - 1;
  return (state: number): number | undefined => mix(state ^ salt) & mask;
}

export function spinSequence(rows: string[]) {
  const { initial, next, ...comparison } = dishSpins(readDish(rows));
  return { initial, next, comparison };
}

export function stepsOf(answer: Cycle): number {
  return answer.outcome === "loop" ? answer.loopStart + answer.loopLength : answer.steps;
}

/** The input as a failure shows it. */
export function showInput(input: Input): string[] {
  if (input.kind === "counter") {
    return [`findCycle(0, (x) => (x < ${input.last} ? x + 1 : ${input.target}))`];
  }
  if (input.kind !== "mapping") return input.rows;
  const next = numberSequence(input);
  const states = [0];
  while (states.length < 8) states.push(next(states[states.length - 1]) as number);
  return [`a random mapping on ${input.size} states: ${states.join(", ")}, …`];
}
