/** The worker's side of the pool. */
import { performance } from "node:perf_hooks";
import type { Row } from "../output/format.ts";
import type { Cells } from "../output/row-bytes.ts";
import { prepareToLeave } from "./leave.ts";
import { FormattedPart, type Part, RowsPart } from "./part.ts";
import { CONTAINER, type Formatted, type Request, SLICE_MS, type TaskResult, type Wants } from "./task.ts";

export { type Cells, CONTAINER };

/** How a worker solves the items of one run. */
export type Solver<T> = {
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
  part: Part;
};

/**
 * Makes a worker's default export. `open` is given a run's `WorkerSpec.data`, and what it returns serves that run
 * alone, so no run sees the state of another.
 */
export function serve<Data, T>(
  open: (data: Data) => Promise<Solver<T>>,
): (request: Request) => Promise<unknown> {
  const runs = new Map<number, OpenRun<T>>();
  let leave: () => Promise<never>;

  return async (request) => {
    switch (request.kind) {
      case "start":
        leave = prepareToLeave(request.needsTime);
        return;
      case "open": {
        for (const run of request.forget) runs.delete(run);
        const { data, wants } = request.briefing;
        runs.set(request.run, openRun(await open(data as Data), wants));
        return;
      }
      case "solve": {
        const run = runs.get(request.run);
        if (!run) throw new Error("a worker was given a task before its run was opened");
        return solveSlice(run, request.items);
      }
      case "leave":
        return leave();
    }
  };
}

function openRun<T>({ solve, bulk }: Solver<T>, { output }: Wants): OpenRun<T> {
  if (bulk && output) return { ...bulk, part: new FormattedPart(output, bulk.takeTotals) };
  return { open: bulk?.open ?? ((posted) => posted as T[]), solve, part: new RowsPart() };
}

/** Solves items from the first on, until they or the slice's time are used up. */
async function solveSlice<T>({ open, solve, part }: OpenRun<T>, posted: unknown): Promise<TaskResult> {
  const items = open(posted);
  const began = performance.now();
  const parts: TaskResult["parts"] = [];
  let count = 0;
  const endPart = () => {
    if (count > 0) parts.push({ count, outcome: part.take() });
    count = 0;
  };
  try {
    for (let index = 0; index < items.length; index++) {
      const pending = solve(items.at(index) as T);
      const result = pending instanceof Promise ? await pending : pending;
      if (result === CONTAINER) {
        endPart();
        parts.push({ count: 1, outcome: CONTAINER });
      } else {
        part.add(result);
        count++;
      }
      if (performance.now() - began > SLICE_MS) break;
    }
  } catch (error) {
    // The task will be tried again, so its rows must not be left for the next one.
    part.take();
    throw error;
  }
  const ms = performance.now() - began;
  endPart();
  return { parts, ms };
}
