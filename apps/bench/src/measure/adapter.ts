/** Turns a contender and an input into a call to time. On a floor everyone starts from the rows, so all parse. */
import { type CartStrategy, oreRun, parseFloor, simulate } from "@orecart/core";
import { type CycleStrategy, findCycle } from "@orecart/core/cycles";
import {
  countCalls,
  countCost,
  gridOf,
  packedCart,
  scratchCopy,
  startPose,
  tableBytes,
} from "@orecart/core/internal";
import type { BenchInput, Case } from "../workloads/input.ts";
import type { VariantKind } from "./protocol.ts";
import { type Comparison, type Sequence, sequenceOf } from "./sequences.ts";

export type TimedCall = { run(): unknown; count?(): Counts; tableBytes?(): number };
type Counts = { steps: number; keys?: number; held?: number };

/** The same way of comparing states, adding each call of its `key` or `hash` to `tally`. */
function countingKeys(comparison: Comparison | undefined, tally: Counts): Comparison | undefined {
  const name = comparison?.key ? "key" : "hash";
  const original = comparison?.[name];
  if (!original) return comparison;
  tally.keys = 0;
  const counted = (state: unknown) => {
    (tally.keys as number)++;
    return original(state);
  };
  return { ...comparison, [name]: counted };
}

export type Adapter = {
  kind?: VariantKind;
  job(input: BenchInput, own: Sequence[]): TimedCall;
  /** The part of the full answer that it has to give. */
  wanted(answer: Case["expected"]): unknown;
  /** The answer in what a call returned. It is not timed. */
  read?(returned: unknown): unknown;
};

// Each call gets its own array of rows, since a variant may take ore off by replacing them.

export function strategyAdapter(name: CartStrategy): Adapter {
  return {
    job(input, own) {
      if (input.kind === "floor") {
        const options = { strategy: name };
        return {
          run: () => simulate(parseFloor(input.rows.slice()), options),
          count: () => countCost(parseFloor(input.rows), name),
          tableBytes: () => tableBytes(parseFloor(input.rows), name),
        };
      }
      const { initial, next, comparison } = sequenceOf(input, own);
      const options = { ...comparison, strategy: name as CycleStrategy };
      return {
        run: () => findCycle(initial, next, options),
        count() {
          const tally: Counts = { steps: 0 };
          const { steps, held } = countCalls(initial, next, {
            ...options,
            ...countingKeys(comparison, tally),
          });
          return { ...tally, steps, held };
        },
      };
    },
    wanted: (answer) => answer,
  };
}

export function oreRunAdapter(solve: (rows: string[]) => unknown): Adapter {
  return {
    kind: "oreRun",
    job(input) {
      if (input.kind !== "floor") throw new Error("an oreRun takes only floors");
      return {
        run: () => solve(input.rows.slice()),
        tableBytes: () => (solve === oreRun ? tableBytes(parseFloor(input.rows), "auto") : 0),
      };
    },
    wanted: ({ score }) => score,
  };
}

const BY_ITSELF: Comparison = { key: (state) => state as number };
/** A variant need know only `key`, so it gets one where the strategies get `hash` and `equals`. */
const BY_ROCKS: Comparison = { key: (rocks) => (rocks as number[]).join() };

export function findCycleAdapter(
  solve: (initial: unknown, next: Sequence["next"], options?: Comparison) => unknown,
): Adapter {
  // A third parameter with a default may be the variant's own, so it is left alone where no key is needed.
  const unkeyed = solve.length >= 3 ? BY_ITSELF : undefined;
  return {
    kind: "findCycle",
    job(input, own) {
      const fixed = input.kind === "floor" ? undefined : sequenceOf(input, own);
      let sequence = fixed as Sequence;
      const options = input.kind === "dish" ? BY_ROCKS : (fixed?.comparison ?? unkeyed);
      const tally: Counts = { steps: 0 };
      // One function for every count, as `next` is for every run: a variant may remember answers by it.
      const counting = (state: unknown) => {
        tally.steps++;
        return sequence.next(state);
      };
      // A state that is its own key costs the strategies no call, so it is not counted against a variant.
      const countingOptions = options === BY_ITSELF ? options : countingKeys(options, tally);
      const call = (next?: Sequence["next"]) => {
        if (input.kind === "floor") sequence = cartOn(input.rows);
        return solve(sequence.initial, next ?? sequence.next, next ? countingOptions : options);
      };
      return {
        run: () => call(),
        count() {
          tally.steps = 0;
          tally.keys &&= 0;
          call(counting);
          return { ...tally };
        },
      };
    },
    wanted: ({ score: _score, ore: _ore, ...cycle }) => cycle,
  };
}

function cartOn(rows: string[]): Sequence {
  const grid = gridOf(parseFloor(rows.slice()));
  const cart = packedCart("a findCycle variant", scratchCopy(grid), startPose(grid, undefined));
  return { initial: cart.initial, next: (state: number) => cart.next(state) };
}
