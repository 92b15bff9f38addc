import type { Result } from "../pipeline/job.ts";

export type Task<Settings> = { settings: Settings; payload: unknown };

/** A worker hands a chunk back after this long, so that the rest of a slow one can be shared out. */
export const SLICE_MS = 20;

/** Results for the first items of a task, as JSON, which crosses threads faster than objects do. */
export type Reply = { results: string; ms: number };

/** Makes a worker's default export from the function that solves one item. */
export function serve<T, Settings>(
  solve: (item: T, settings: Settings) => Result | Promise<Result>,
  unpack = (payload: unknown) => payload as Iterable<T>,
) {
  return async ({ settings, payload }: Task<Settings>): Promise<Reply> => {
    const began = performance.now();
    const results: Result[] = [];
    for (const item of unpack(payload)) {
      const result = solve(item, settings);
      results.push(result instanceof Promise ? await result : result);
      if (performance.now() - began > SLICE_MS) break;
    }
    return { results: JSON.stringify(results), ms: performance.now() - began };
  };
}
