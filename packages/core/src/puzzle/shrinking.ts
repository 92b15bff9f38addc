import type { Rows } from "./answer.ts";

/** Lists smaller inputs of one kind, the boldest first. */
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
      // After a success the list is shorter, and the same place in it is about the next edit to try.
      for (let index = 0, candidates = edit(best); index < candidates.length; index++) {
        const candidate = candidates[index];
        if (!isValid(candidate) || tried.size === tried.add(candidate.join("\n")).size) continue;
        if (!(yield candidate)) continue;
        best = candidate;
        candidates = edit(best);
        index--;
      }
    }
  }
}

/** Stretches to cut from a length, the broadest first. None is the whole. */
export function bands(length: number): [start: number, end: number][] {
  const found: [number, number][] = [];
  for (let size = 2 ** Math.floor(Math.log2(length)); size >= 1; size /= 2) {
    for (let end = length; end >= size; end -= size) if (size < length) found.push([end - size, end]);
  }
  return found;
}
