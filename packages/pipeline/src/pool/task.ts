/** What the main thread and a worker send each other. */
import type { Row, Style } from "../output/format.ts";

/** A worker hands its task back after this long, so that the rest of a slow one can be shared out. */
export const SLICE_MS = 50;

/** What a worker gives in place of a row when an item proves to hold other items, as an archive does. */
export const CONTAINER = "container";

/** The forms in which the main thread wants the rows. With `output`, the worker formats them and adds them up. */
export type Wants = { json: boolean; output?: { columns: string[]; style: Style } };

export type Task = { items: unknown; wants: Wants };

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
