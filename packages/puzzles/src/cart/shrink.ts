/**
 * Greedy shrinking: take the first smaller floor that still fails, and carry on from there.
 * It is a generator, so that the sandbox can drive it asynchronously and the suite's search synchronously.
 */

type Rows = readonly string[];

/** Yields floors to try, and is told whether each failed. The last one that failed is the smallest. */
export function* shrinking(from: Rows): Generator<Rows, void, boolean> {
  const tried = new Set<string>();
  let best = from;
  for (let before: Rows | undefined; before !== best; ) {
    before = best;
    for (const edits of [cuts, clearings, startMoves]) {
      // After a success the list is shorter, and the same place in it is about the next edit to try.
      let candidates = edits(best);
      for (let index = 0; index < candidates.length; index++) {
        const candidate = candidates[index];
        const text = candidate.join("\n");
        if (!text.includes("S") || tried.has(text)) continue;
        tried.add(text);
        if (!(yield candidate)) continue;
        best = candidate;
        candidates = edits(best);
        index--;
      }
    }
  }
}

/** The floor without a band of rows or of columns, the broadest bands first. */
function cuts(rows: Rows): Rows[] {
  const floors: Rows[] = [];
  const width = rows[0].length;
  for (let size = 2 ** Math.floor(Math.log2(Math.max(rows.length, width))); size >= 1; size /= 2) {
    for (let end = rows.length; end >= size; end -= size) floors.push(rows.toSpliced(end - size, size));
    for (let end = width; end >= size; end -= size) {
      floors.push(rows.map((row) => row.slice(0, end - size) + row.slice(end)));
    }
  }
  return floors;
}

/** The floor with one row, and then with one square, turned to plain rail. */
function clearings(rows: Rows): Rows[] {
  const wholeRows = rows.flatMap((text, row) =>
    /[^.S].*[^.S]/.test(text) ? [rows.with(row, text.replace(/[^S]/g, "."))] : [],
  );
  return [...wholeRows, ...squaresOf(rows, /[^.S]/g).map(({ row, col }) => put(rows, row, col, "."))];
}

/** The floor with the start further east, which may free the columns behind it. */
function startMoves(rows: Rows): Rows[] {
  const [{ row, col }] = squaresOf(rows, /S/g);
  return rows[row][col + 1] === "." ? [put(put(rows, row, col, "."), row, col + 1, "S")] : [];
}

function squaresOf(rows: Rows, pattern: RegExp) {
  return rows.flatMap((text, row) => [...text.matchAll(pattern)].map(({ index }) => ({ row, col: index })));
}

export function put(rows: Rows, row: number, col: number, square: string): string[] {
  return rows.with(row, rows[row].slice(0, col) + square + rows[row].slice(col + 1));
}
