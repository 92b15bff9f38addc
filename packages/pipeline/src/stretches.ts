import type { Listing } from "@orecart/sources";
import type { Item, Row } from "./job.ts";
import type { Stretch } from "./journal.ts";
import type { Solver } from "./pool/solver.ts";

/** The items' rows in order. An item that proves to be a container gives its contents' rows in its place. */
export async function* stretchesOf<T extends Item>(
  items: AsyncIterable<T[]>,
  solver: Solver<T>,
  listing: Listing,
): AsyncGenerator<Stretch> {
  for await (const slots of solver.solve(items)) {
    let rows: Row[] = [];
    let last = "";
    for (const { item, result } of slots) {
      if (result) {
        rows.push(result);
        last = item.name;
        continue;
      }
      if (rows.length > 0) yield { rows, items: rows.length, last };
      rows = [];
      const contents = solver.job.expand?.(item, listing);
      if (!contents) throw new Error(`no result for ${item.name}`);
      for await (const inner of stretchesOf(contents, solver, listing)) yield { ...inner, items: 0 };
      yield { rows: [], items: 1, last: item.name };
    }
    if (rows.length > 0) yield { rows, items: rows.length, last };
  }
}
