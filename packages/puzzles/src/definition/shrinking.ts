import type { Rows } from "@orecart/core/puzzle";

/** Lists smaller inputs of one kind, those that remove most first. */
export type Edit = (rows: Rows) => Rows[];

/**
 * Greedy shrinking: take the first smaller input that still fails, and carry on from there. It yields inputs to try
 * and is told whether each failed, so a sandbox can drive it asynchronously and a search synchronously.
 */
export function* shrinkBy(
  from: Rows,
  edits: readonly Edit[],
  isValid = (_: Rows) => true,
): Generator<Rows, void, boolean> {
  const tried = new Set<string>();
  let best = from;
  for (let before: Rows | undefined; before !== best; ) {
    before = best;
    for (const edit of edits) {
      // After a success the list is made anew. Going on from the same index skips the edits that have just failed.
      for (let index = 0, candidates = edit(best); index < candidates.length; index++) {
        const candidate = candidates[index];
        const key = candidate.join("\n");
        if (!isValid(candidate) || tried.has(key)) continue;
        tried.add(key);
        if (!(yield candidate)) continue;
        best = candidate;
        candidates = edit(best);
        index--;
      }
    }
  }
}

/** The ranges to try cutting from a list of this length, the widest first. None covers the whole list. */
export function bands(length: number): [start: number, end: number][] {
  const found: [number, number][] = [];
  for (let size = 2 ** Math.floor(Math.log2(length)); size >= 1; size /= 2) {
    for (let end = length; end >= size; end -= size) if (size < length) found.push([end - size, end]);
  }
  return found;
}
