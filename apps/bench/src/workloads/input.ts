import type { Cycle } from "@orecart/core/cycles";
import { dishSpins, readDish } from "@orecart/core/internal";
import type { Bundle } from "@orecart/loader";

/** Plain data, so that it can be sent to a process. */
export type BuiltInInput =
  | { kind: "floor"; rows: string[] }
  | { kind: "dish"; rows: string[] }
  /** A random function on the whole numbers below `size`, a power of two. */
  | { kind: "mapping"; salt: number; size: number }
  /** Counts from 0 up to `last`, then goes back to `target` or ends. A boxed state is a fresh `[count]`. */
  | { kind: "counter"; last: number; target?: number; isBoxed?: boolean };

export type BenchInput =
  | BuiltInInput
  /** One of the sequences in a workload's file. */
  | { kind: "own"; index: number }
  /** For a whole solver. */
  | { kind: "puzzle"; rows: readonly string[] };

/** `length` is in steps, or in characters for a whole solver. */
export type Case = { input: BenchInput; expected: Record<string, unknown>; length: number };

export type Workload = {
  name: string;
  description: string;
  cases: Case[];
  /** Whether any floor is beyond the puzzle's limits. */
  isLarge?: boolean;
  sweep?: { name: string; size: number };
  fullSize?: number;
  /** The options without which its states cannot be compared, such as `key`. */
  comparedBy?: string[];
  /** The user's file of sequences. */
  source?: Bundle;
};

export function numberSequence(input: Extract<BenchInput, { kind: "mapping" | "counter" }>) {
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

export function cycleCase(input: BenchInput, cycle: Cycle): Case {
  const length = cycle.outcome === "loop" ? cycle.loopStart + cycle.loopLength : cycle.steps;
  return { input, expected: cycle, length };
}

export function longestFirst(cases: Case[]): Case[] {
  return cases.toSorted((a, b) => b.length - a.length);
}

/** The input as a failure shows it. */
export function showInput(input: BenchInput): string[] {
  if (input.kind === "counter") {
    return [`findCycle(0, (x) => (x < ${input.last} ? x + 1 : ${input.target}))`];
  }
  if (input.kind === "own") return [`sequence ${input.index + 1} of the workload's file`];
  if (input.kind !== "mapping") return [...input.rows];
  const next = numberSequence(input);
  const states = [0];
  while (states.length < 8) states.push(next(states[states.length - 1]) as number);
  return [`a random mapping on ${input.size} states: ${states.join(", ")}, …`];
}

/** MurmurHash3's finaliser (Austin Appleby), cut to 30 bits. Saved runs depend on it, so it is not the engines' copy. */
function mix(bits: number): number {
  const a = Math.imul(bits ^ (bits >>> 16) ^ 0x9e3779b9, 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return (b ^ (b >>> 16)) >>> 2;
}
