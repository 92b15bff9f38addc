import type { Batch, Listing } from "@orecart/sources";
import type { Item } from "./job.ts";
import type { Outcome } from "./pool/piece.ts";
import type { Solver } from "./pool/solver.ts";

/** `count` finished rows. `items` counts those that they complete: 0 while a container's rows are still coming. */
export type Stretch = Outcome & { count: number; items: number; last: string };

/** The items' rows in order. An item that proves to be a container gives its contents' rows in its place. */
export async function* stretchesOf<T extends Item>(
  batches: AsyncIterable<Batch<T>>,
  solver: Solver<T>,
  listing: Listing,
): AsyncGenerator<Stretch> {
  for await (const { batch, from, to, outcome } of solver.solve(batches)) {
    const item = batch.at(to - 1) as T;
    if (outcome) {
      yield { ...outcome, count: to - from, items: to - from, last: item.name };
      continue;
    }
    const contents = solver.job.expand?.(item, listing);
    if (!contents) throw new Error(`no result for ${item.name}`);
    for await (const inner of stretchesOf(contents, solver, listing)) yield { ...inner, items: 0 };
    yield { rows: [], count: 0, items: 1, last: item.name };
  }
}
