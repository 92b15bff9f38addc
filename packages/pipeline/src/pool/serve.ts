/** The worker's side of the pool. */
import type { Row } from "../output/format.ts";
import { formatter } from "../output/format.ts";
import { CONTAINER, type RowPayload, SLICE_MS, type Task, type TaskResult, type Wants } from "./task.ts";

export { workerData } from "node:worker_threads";
export { CONTAINER };

type Solve<T> = (item: T) => Row | typeof CONTAINER | Promise<Row>;

/** What a worker needs to take items in bulk, and to format and add up their rows itself. */
export type Bulk<T> = {
  /** Makes a batch of what was posted. */
  open(posted: unknown): { length: number; at(index: number): T | undefined };
  totalsOf(rows: Row[]): unknown;
  fails(row: Row): boolean;
};

/** Makes a worker's default export from the function that solves one item. */
export function serve<T>(solve: Solve<T>, bulk?: Bulk<T>): (task: Task) => Promise<TaskResult> {
  const encoder = new TextEncoder();
  const outcomeOf = (rows: Row[], { json, output }: Wants): RowPayload => {
    if (!output || !bulk) return { json: JSON.stringify(rows) };
    const bytes = encoder.encode(formatter(output.columns, output.style).rows(rows));
    const formatted = { bytes, totals: bulk.totalsOf(rows), failed: rows.some(bulk.fails) };
    return { json: json ? JSON.stringify(rows) : undefined, formatted };
  };

  return async ({ items: posted, wants }) => {
    const items = bulk?.open(posted) ?? (posted as T[]);
    const began = performance.now();
    const parts: TaskResult["parts"] = [];
    const rows: Row[] = [];
    const endPart = () => {
      if (rows.length > 0) parts.push({ count: rows.length, outcome: outcomeOf(rows.splice(0), wants) });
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
  };
}
