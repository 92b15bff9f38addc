import type { CartStrategy } from "@orecart/core";
import type { Cost, Fault } from "@orecart/report/bench";
import type { Case } from "../workloads/input.ts";

export type VariantKind = "oreRun" | "findCycle";

/** What a process runs: one of the strategies, the library's own `oreRun`, or a user's file. */
export type Entry = { strategy: CartStrategy } | { library: "oreRun" } | { file: string };

/** What a trial's process can be asked to do. One that fails gives a `Fault` instead. */
export type Requests = {
  load(entry: Entry, timeoutSeconds: number): VariantKind | undefined;
  take(cases: Case[]): void;
  check(): void;
  cost(): Cost;
  warm(milliseconds: number): void;
  /** Nanoseconds for one input. */
  time(milliseconds: number): number;
  /** The text of a .cpuprofile file. */
  profile(milliseconds: number): string;
};

export type Request = { name: keyof Requests; args: unknown[] };
export type Reply = { value: unknown } | { fault: Fault };

export class Failure extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.message);
    this.fault = fault;
  }
}
