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

/** The task of a run that has ended may go on for this long, since finishing it costs less than a new thread. */
export const FINISH_MS = 250;

/** What a worker needs to open a run. `data` is the job's own. */
export type Briefing = { data: unknown; wants: Wants };

/** The places in a task's `flags`, which both threads can see even while one of them is busy. */
export enum Flag {
  /** The main thread sets this when the run has ended. The worker sets the others. */
  Over,
  Begun,
  Opened,
  /** The thread has child processes or is on its way out, and so should not be ended from outside. */
  NeedsTime,
  Count,
}

/** Some items of one `run`. A worker opens a run when it first meets it, and forgets any that is no longer among `runs`. */
export type Task = { run: number; runs: number[]; briefing: Briefing; items: unknown; flags: Int32Array };

/** `wake` asks for nothing, and `leave` asks the thread to end itself. */
export type Request = Task | "wake" | "leave";

/** Rows that are ready to be written to the output and to the `journal`, and all that the main thread still needs to know of them. */
export type Formatted = { bytes: Uint8Array; journal?: Uint8Array; totals: unknown; failed: boolean };

/** Rows in at least one of three forms. JSON crosses threads faster than objects do, and the resume file holds it. */
export type RowPayload = { rows?: Row[]; json?: string; formatted?: Formatted };

/** The outcomes of the first items of a task, in order. `count` is the number of items behind each. */
export type TaskResult = {
  segments: { count: number; outcome: RowPayload | typeof CONTAINER }[];
  ms: number;
};

/** Returns the rows as objects, parsing them if they came as JSON. */
export function rowsOf({ rows, json = "[]" }: RowPayload): Row[] {
  return rows ?? JSON.parse(json);
}
