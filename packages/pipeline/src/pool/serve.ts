import type { Result, Row } from "../job.ts";
import { formatter } from "../output/format.ts";
import { type Reply, SLICE_MS, type Solved, type Task, type Wants } from "./reply.ts";

export { workerData } from "node:worker_threads";

/** The worker's half of a job that has `totals`. */
export type Finishing<T> = {
  /** Makes a batch of what was posted. */
  open(posted: unknown): { length: number; at(index: number): T | undefined };
  totalsOf(rows: Row[]): unknown;
  fails(row: Row): boolean;
};

/** Makes a worker's default export from the function that solves one item. */
export function serve<T>(solve: (item: T) => Result | Promise<Result>, finishing?: Finishing<T>) {
  const encoder = new TextEncoder();
  const solved = (rows: Row[], { json, output }: Wants): Solved => ({
    count: rows.length,
    json: json ? JSON.stringify(rows) : undefined,
    finished: output &&
      finishing && {
        bytes: encoder.encode(formatter(output.columns, output.style).rows(rows)),
        totals: finishing.totalsOf(rows),
        failed: rows.some(finishing.fails),
      },
  });

  return async ({ items: posted, wants }: Task): Promise<Reply> => {
    const items = finishing?.open(posted) ?? (posted as T[]);
    const began = performance.now();
    const parts: Reply["parts"] = [];
    const rows: Row[] = [];
    for (let index = 0; index < items.length; index++) {
      const pending = solve(items.at(index) as T);
      const result = pending instanceof Promise ? await pending : pending;
      if (result) rows.push(result);
      else parts.push(...(rows.length > 0 ? [solved(rows.splice(0), wants)] : []), null);
      if (performance.now() - began > SLICE_MS) break;
    }
    const ms = performance.now() - began;
    if (rows.length > 0) parts.push(solved(rows, wants));
    return { parts, ms };
  };
}
