import type { CartStrategy } from "@orecart/core";
import type { Suite } from "@orecart/grading";
import type { Bundle } from "@orecart/loader";
import type { PuzzleSource } from "@orecart/puzzles";
import type { Cost, Fault } from "@orecart/report/bench";
import type { Case, Workload } from "../workloads/input.ts";
import type { Calling } from "./in-process.ts";
import type { Slice } from "./slice.ts";

export const VARIANT_KINDS = ["oreRun", "findCycle"] as const;
export type VariantKind = (typeof VARIANT_KINDS)[number];

export type Peer = { peer: string; puzzleName: string };

/** What a process runs. */
export type ContenderSpec =
  | { strategy: CartStrategy }
  | { library: "oreRun" }
  | { variant: Bundle }
  /** A whole solver: the puzzle's own, or a user's. */
  | { puzzle: PuzzleSource; solver?: { bundle: Bundle; calling: Calling } }
  | Peer;

/** What can be asked of a contender once it has taken its inputs. */
export type Measurements = {
  check(): void;
  cost(): Promise<Cost>;
  /** Whether one slice of each round is all that it should be given. */
  warm(milliseconds: number): boolean;
  /** The time of one input, from the moments when it had at least `leastShare` of a core. */
  time(milliseconds: number, leastShare: number): Slice;
};

/** What a measuring process can be asked to do. One that fails gives a `Fault` instead. */
export type Requests = Measurements & {
  /** Counts the work of whatever is loaded next, for `repeat`. */
  watch(): void;
  load(entry: ContenderSpec): VariantKind | undefined;
  take(cases: Case[], source?: Bundle): void;
  /** The answers to a file of sequences. */
  survey(source: Bundle): Pick<Workload, "cases" | "comparedBy">;
  /** How a whole solver is to be called. */
  learn(puzzle: PuzzleSource, bundle: Bundle, suite: Suite): Calling;
  /** The work done on each input when it is new, and straight afterwards. */
  repeat(): [first: number, again: number][];
  /** The costs that need no measuring. */
  count(): Cost;
  /** The steps evaluated for each input. */
  calls(): number[];
  /** The text of a .cpuprofile file. */
  profile(milliseconds: number): string;
};

export type MeasuringRequest = { name: keyof Requests; args: unknown[] };
export type MeasuringResponse = { value: unknown } | { fault: Fault };

export class Failure extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.message);
    this.fault = fault;
  }
}

/** The fault that `work` ends in, if any. */
export async function faultOf(work: () => Promise<unknown>): Promise<Fault | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return error.fault;
  }
}
