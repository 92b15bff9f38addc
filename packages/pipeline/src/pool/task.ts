/** What the main thread and a worker send each other. */
import type { Row, Style } from "../output/format.ts";

/** A worker hands its task back after this long, so that the rest of a slow one can be shared out. */
export const SLICE_MS = 50;

/** What a worker gives in place of a row when an item proves to hold other items, as an archive does. */
export const CONTAINER = "container";

/**
 * With `output`, the worker formats the rows and adds them up, and the main thread gets only the bytes. With
 * `journal` it also gets the rows as JSON, for the resume file.
 */
export type Wants = { output?: { columns: string[]; style: Style; journal: boolean } };

/** What a worker is told of a run, once, before its first task. `data` is the job's own. */
export type Briefing = { data: unknown; wants: Wants };

/**
 * What the main thread asks of a worker. A `run` is a number that no other run in the process has.
 * - `start` is answered once the worker's code has loaded. For `needsTime`, see leave.ts.
 * - `open` prepares for a run's tasks, and drops what was kept for the runs in `forget`.
 * - `solve` is a task, and is answered with a `TaskResult`.
 * - `leave` is never answered, because the thread ends.
 */
export type Request =
  | { kind: "start"; needsTime: Int32Array }
  | { kind: "open"; run: number; briefing: Briefing; forget: number[] }
  | { kind: "solve"; run: number; items: unknown }
  | { kind: "leave" };

/** Rows that are ready to be written, and all that the main thread still needs to know of them. */
export type Formatted = { bytes: Uint8Array; totals: unknown; failed: boolean };

/** Rows in at least one of three forms. JSON crosses threads faster than objects do, and the resume file holds it. */
export type RowPayload = { rows?: Row[]; json?: string; formatted?: Formatted };

/** The outcomes of the first items of a task, in order. `count` is the number of items behind each. */
export type TaskResult = { parts: { count: number; outcome: RowPayload | typeof CONTAINER }[]; ms: number };

/** Returns the rows as objects, parsing them if they came as JSON. */
export function rowsOf({ rows, json = "[]" }: RowPayload): Row[] {
  return rows ?? JSON.parse(json);
}
