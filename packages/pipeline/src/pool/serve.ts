/** The worker's side of the pool. */
import type { Row } from "../output/format.ts";
import { formatter } from "../output/format.ts";
import { prepareToLeave } from "./leave.ts";
import { CONTAINER, type Request, type RowPayload, SLICE_MS, type TaskResult, type Wants } from "./task.ts";

export { CONTAINER };

/** How a worker solves the items of one run. */
export type Solver<T> = {
  solve(item: T): Row | typeof CONTAINER | Promise<Row>;
  bulk?: Bulk<T>;
};

/** What a worker needs to take items in bulk, and to format and add up their rows itself. */
type Bulk<T> = {
  /** Makes a batch of what was posted. */
  open(posted: unknown): { length: number; at(index: number): T | undefined };
  totalsOf(rows: Row[]): unknown;
  fails(row: Row): boolean;
};

/**
 * Makes a worker's default export. `open` is given a run's `WorkerSpec.data`, and what it returns serves that run
 * alone, so no run sees the state of another.
 */
export function serve<Data, T>(
  open: (data: Data) => Promise<Solver<T>>,
): (request: Request) => Promise<unknown> {
  const runs = new Map<number, { solver: Solver<T>; wants: Wants }>();
  let leave: () => Promise<never>;

  return async (request) => {
    switch (request.kind) {
      case "start":
        leave = prepareToLeave(request.needsTime);
        return;
      case "open": {
        for (const run of request.forget) runs.delete(run);
        const { data, wants } = request.briefing;
        runs.set(request.run, { solver: await open(data as Data), wants });
        return;
      }
      case "solve": {
        const run = runs.get(request.run);
        if (!run) throw new Error("a worker was given a task before its run was opened");
        return solveSlice(run.solver, request.items, run.wants);
      }
      case "leave":
        return leave();
    }
  };
}

/** Solves items from the first on, until they or the slice's time are used up. */
async function solveSlice<T>({ solve, bulk }: Solver<T>, posted: unknown, wants: Wants): Promise<TaskResult> {
  const items = bulk?.open(posted) ?? (posted as T[]);
  const began = performance.now();
  const parts: TaskResult["parts"] = [];
  const rows: Row[] = [];
  const endPart = () => {
    if (rows.length > 0) parts.push({ count: rows.length, outcome: payloadOf(rows.splice(0), wants, bulk) });
  };
  for (let index = 0; index < items.length; index++) {
    const pending = solve(items.at(index) as T);
    const result = pending instanceof Promise ? await pending : pending;
    if (result === CONTAINER) {
      endPart();
      parts.push({ count: 1, outcome: CONTAINER });
    } else rows.push(result);
    if (performance.now() - began > SLICE_MS) break;
  }
  const ms = performance.now() - began;
  endPart();
  return { parts, ms };
}

function payloadOf<T>(rows: Row[], { json, output }: Wants, bulk?: Bulk<T>): RowPayload {
  if (!output || !bulk) return { json: JSON.stringify(rows) };
  const bytes = new TextEncoder().encode(formatter(output.columns, output.style).rows(rows));
  const formatted = { bytes, totals: bulk.totalsOf(rows), failed: rows.some(bulk.fails) };
  return { json: json ? JSON.stringify(rows) : undefined, formatted };
}
