import type { Rows } from "@orecart/core/puzzle";
import { shrinkBy } from "../definition/shrinking.ts";

/**
 * Shrinks a floor that a solution fails. It yields simpler floors to try, and the caller passes back whether each
 * one failed too. The last one that failed is the smallest.
 */
export function shrinking(from: Rows): Generator<Rows, void, boolean> {
  return shrinkBy(from, [cuts, clearings, startMoves], (rows) => rows.some((row) => row.includes("S")));
}

/** Lists the floors made by removing a band of rows or of columns, the broadest bands first. */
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

/** Lists the floors made by turning one row to plain rail, then those made by turning one square. */
function clearings(rows: Rows): Rows[] {
  const wholeRows = rows.flatMap((text, row) =>
    /[^.S].*[^.S]/.test(text) ? [rows.with(row, text.replace(/[^S]/g, "."))] : [],
  );
  return [...wholeRows, ...squaresOf(rows, /[^.S]/g).map(({ row, col }) => put(rows, row, col, "."))];
}

/** Moves the start one square east, if that is plain rail. The columns behind it may then be removable. */
function startMoves(rows: Rows): Rows[] {
  const [{ row, col }] = squaresOf(rows, /S/g);
  return rows[row][col + 1] === "." ? [put(put(rows, row, col, "."), row, col + 1, "S")] : [];
}

function squaresOf(rows: Rows, pattern: RegExp) {
  return rows.flatMap((text, row) => [...text.matchAll(pattern)].map(({ index }) => ({ row, col: index })));
}

/** Returns a copy of the floor with one square replaced. */
export function put(rows: Rows, row: number, col: number, square: string): string[] {
  return rows.with(row, rows[row].slice(0, col) + square + rows[row].slice(col + 1));
}
