import type { Style } from "../output/format.ts";

/** A worker hands its task back after this long, so that the rest of a slow one can be shared out. */
export const SLICE_MS = 50;

/** What the main thread needs of the rows. With `output`, the worker formats them and adds them up. */
export type Wants = { json: boolean; output?: { columns: string[]; style: Style } };

export type Task = { items: unknown; wants: Wants };

/** Rows that are ready to be written, and all that the main thread still needs to know of them. */
export type Finished = { bytes: Uint8Array; totals: unknown; failed: boolean };

/** The rows of `count` items. JSON crosses threads faster than objects do, and is what the resume file holds. */
export type Solved = { count: number; json?: string; finished?: Finished };

/** For the first items of a task, in order. `null` stands for one that proved to be a container. */
export type Reply = { parts: (Solved | null)[]; ms: number };
