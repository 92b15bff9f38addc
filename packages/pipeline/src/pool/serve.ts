import type { Result } from "../job.ts";
import { type Reply, SLICE_MS } from "./reply.ts";

export { workerData } from "piscina";

/** Makes a worker's default export from the function that solves one item. */
export function serve<T>(
  solve: (item: T) => Result | Promise<Result>,
  unpack = (payload: unknown) => payload as Iterable<T>,
) {
  return async (payload: unknown): Promise<Reply> => {
    const began = performance.now();
    const results: Result[] = [];
    for (const item of unpack(payload)) {
      const result = solve(item);
      results.push(result instanceof Promise ? await result : result);
      if (performance.now() - began > SLICE_MS) break;
    }
    return { results: JSON.stringify(results), ms: performance.now() - began };
  };
}
