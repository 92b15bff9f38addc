/** The worker's side of the pool. */
import { createRequire } from "node:module";
import { performance } from "node:perf_hooks";
import type { Row } from "../output/format.ts";
import type { Cells } from "../output/row-bytes.ts";
import { prepareToLeave } from "./leave.ts";
import { FormattedCollector, JsonCollector, type RowCollector } from "./row-collector.ts";
import {
  CONTAINER,
  FINISH_MS,
  Flag,
  type Formatted,
  type Request,
  SLICE_MS,
  type Task,
  type TaskResult,
  type Wants,
} from "./task.ts";

export { type Cells, CONTAINER };

/** Moving a result needs piscina's own module, which takes longer to load than a few results take to copy. */
const TASKS_BEFORE_MOVING = 16;

/** How a worker solves the items of one run. */
export type Handler<T> = {
  solve(item: T): Row | typeof CONTAINER | Promise<Row>;
  bulk?: Bulk<T>;
};

/** What a worker needs to take items in bulk, and to format and add up their rows itself. */
export type Bulk<T> = {
  /** Makes a batch of what was posted. */
  open(posted: unknown): Items<T>;
  /** Solves an item and adds its row to the totals. Cells are valid only until the next call. */
  solve(item: T): Row | Cells | typeof CONTAINER;
  /** Returns the totals since the last call, and whether any of those rows failed. */
  takeTotals(): Pick<Formatted, "totals" | "failed">;
};

type Items<T> = { length: number; at(index: number): T | undefined };

/** What a worker keeps for one run. */
type OpenRun<T> = {
  open(posted: unknown): Items<T>;
  solve(item: T): Row | Cells | typeof CONTAINER | Promise<Row>;
  collector: RowCollector;
};

/**
 * Makes a worker's default export. `open` is given a run's `WorkerSpec.data`, and what it returns serves that run
 * alone, so no run sees the state of another.
 */
export function serve<Data, T>(
  open: (data: Data) => Promise<Handler<T>>,
): (request: Request) => Promise<unknown> {
  const runs = new Map<number, OpenRun<T>>();
  let flags: Int32Array = new Int32Array(Flag.Count);
  const leave = prepareToLeave((needsTime) => Atomics.store(flags, Flag.NeedsTime, Number(needsTime)));
  let served = 0;
  const isOver = () => Atomics.load(flags, Flag.Over) === 1;

  async function solve({ run: id, runs: current, briefing, items }: Task): Promise<TaskResult> {
    for (const known of runs.keys()) if (!current.includes(known)) runs.delete(known);
    const run = runs.get(id) ?? openRun(await open(briefing.data as Data), briefing.wants);
    runs.set(id, run);
    Atomics.store(flags, Flag.Opened, 1);
    return solveSlice(run, items);
  }

  return async (request) => {
    if (request === "wake") return undefined;
    if (request === "leave") return leave();
    request.flags[Flag.NeedsTime] = flags[Flag.NeedsTime];
    flags = request.flags;
    Atomics.store(flags, Flag.Begun, 1);
    if (isOver()) return { segments: [], ms: 0 };
    let leaving: Promise<never> | undefined;
    const watch = setInterval(() => {
      if (isOver()) leaving ??= leave();
    }, FINISH_MS);
    try {
      const result = await solve(request);
      return ++served > TASKS_BEFORE_MOVING ? moved(result) : result;
    } finally {
      clearInterval(watch);
      // A thread that is leaving must not answer, or it would be given another task.
      await leaving;
    }
  };
}

/** Hands the result's bytes over to the main thread, which then has nothing to copy. */
function moved(result: TaskResult): unknown {
  const parts = result.segments.flatMap(({ outcome }) =>
    outcome === CONTAINER ? [] : [outcome.formatted?.bytes, outcome.formatted?.journal],
  );
  const buffers = parts.flatMap((part) => (part ? (part.buffer as ArrayBuffer) : []));
  if (buffers.length === 0) return result;
  const { move, transferableSymbol, valueSymbol }: typeof import("piscina") = createRequire(import.meta.url)(
    "piscina",
  );
  return move({ [transferableSymbol]: buffers, [valueSymbol]: result } as never);
}

function openRun<T>({ solve, bulk }: Handler<T>, { output }: Wants): OpenRun<T> {
  if (bulk && output) return { ...bulk, collector: new FormattedCollector(output, bulk.takeTotals) };
  return { open: bulk?.open ?? ((posted) => posted as T[]), solve, collector: new JsonCollector() };
}

/** Solves items from the first on, until they or the slice's time are used up. */
async function solveSlice<T>({ open, solve, collector }: OpenRun<T>, posted: unknown): Promise<TaskResult> {
  const items = open(posted);
  const began = performance.now();
  const segments: TaskResult["segments"] = [];
  let count = 0;
  const endSegment = () => {
    if (count > 0) segments.push({ count, outcome: collector.take() });
    count = 0;
  };
  try {
    for (let index = 0; index < items.length; index++) {
      const pending = solve(items.at(index) as T);
      const result = pending instanceof Promise ? await pending : pending;
      if (result === CONTAINER) {
        endSegment();
        segments.push({ count: 1, outcome: CONTAINER });
      } else {
        collector.add(result);
        count++;
      }
      if (performance.now() - began > SLICE_MS) break;
    }
  } catch (error) {
    // The task will be tried again, so its rows must not be left for the next one.
    collector.take();
    throw error;
  }
  const ms = performance.now() - began;
  endSegment();
  return { segments, ms };
}
