/** Turns a contender and an input into a call to time. On a floor everyone starts from the rows, so all parse. */
import { type CartStrategy, oreRun, parseFloor, simulate } from "@orecart/core";
import { type CycleStrategy, findCycle } from "@orecart/core/cycles";
import { countCalls, countCost, gridOf, packedCart, scratchCopy, startPose } from "@orecart/core/internal";
import type { Answer } from "@orecart/core/puzzle";
import { type Input, numberSequence, spinSequence } from "../workloads/input.ts";
import type { Entry, VariantKind } from "./protocol.ts";

export type Job = { run(): unknown; count?(): { steps: number; held?: number } };

export type Solver = {
  kind?: VariantKind;
  job(input: Input): Job;
  /** The part of the full answer that it has to give. */
  wanted(answer: Answer): unknown;
};

export async function loadSolver(entry: Entry): Promise<Solver> {
  if ("strategy" in entry)
    return { job: (input) => strategyJob(entry.strategy, input), wanted: (answer) => answer };
  if ("library" in entry) return oreRunSolver(oreRun);
  const { kind, solve } = await (await import("./variant.ts")).loadVariant(entry.file);
  return kind === "oreRun" ? oreRunSolver(solve) : findCycleSolver(solve);
}

// Each call gets its own array of rows, since a variant may take ore off by replacing them.

function strategyJob(name: CartStrategy, input: Input): Job {
  if (input.kind === "floor") {
    const options = { strategy: name };
    return {
      run: () => simulate(parseFloor(input.rows.slice()), options),
      count: () => countCost(parseFloor(input.rows), name),
    };
  }
  const strategy = name as CycleStrategy;
  if (input.kind === "dish") {
    const { initial, next, comparison } = spinSequence(input.rows);
    const options = { ...comparison, strategy };
    return { run: () => findCycle(initial, next, options), count: () => countCalls(initial, next, options) };
  }
  const next = numberSequence(input);
  const options = { strategy };
  return { run: () => findCycle(0, next, options), count: () => countCalls(0, next, options) };
}

function oreRunSolver(solve: (rows: string[]) => unknown): Solver {
  return {
    kind: "oreRun",
    job(input) {
      if (input.kind !== "floor") throw new Error("an oreRun takes only floors");
      return { run: () => solve(input.rows.slice()) };
    },
    wanted: ({ score }) => score,
  };
}

function findCycleSolver(
  solve: (initial: number, next: (state: number) => number | undefined) => unknown,
): Solver {
  const sequenceOf = (input: Input) => {
    if (input.kind === "dish") throw new Error("a findCycle takes only number states");
    if (input.kind !== "floor") {
      const sequence = { initial: 0, next: numberSequence(input) };
      return () => sequence;
    }
    return () => {
      const grid = gridOf(parseFloor(input.rows.slice()));
      const cart = packedCart("a findCycle variant", scratchCopy(grid), startPose(grid, undefined));
      return { initial: cart.initial, next: (state: number) => cart.next(state) };
    };
  };
  return {
    kind: "findCycle",
    job(input) {
      const begin = sequenceOf(input);
      return {
        run() {
          const { initial, next } = begin();
          return solve(initial, next);
        },
        count() {
          const { initial, next } = begin();
          let steps = 0;
          solve(initial, (state) => {
            steps++;
            return next(state);
          });
          return { steps };
        },
      };
    },
    wanted: ({ score: _score, ore: _ore, ...cycle }) => cycle,
  };
}
