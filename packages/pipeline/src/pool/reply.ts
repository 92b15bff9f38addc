/** A worker hands a chunk back after this long, so that the rest of a slow one can be shared out. */
export const SLICE_MS = 20;

/** Results for the first items of a task, as JSON, which crosses threads faster than objects do. */
export type Reply = { results: string; ms: number };
