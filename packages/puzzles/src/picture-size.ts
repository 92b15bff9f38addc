import { OrecartError, type Rows } from "@orecart/core/puzzle";
import { grouped } from "@orecart/messages";

/** A picture may hold this many squares, which keeps its file near 10 MB. */
const MOST_SQUARES = 512 * 512;

const tooMany = (most: number, count: number, noun: string) =>
  count > most ? `found ${grouped(count)} ${noun}; a picture holds at most ${grouped(most)}` : undefined;

/** Throws a `too-large` error with this reason, if there is one. */
export function refuse(refusal: string | undefined): void {
  if (refusal) throw new OrecartError("too-large", refusal);
}

export function requireAtMost(most: number, count: number, noun: string): void {
  refuse(tooMany(most, count, noun));
}

/** Says why a grid is too large to draw, or returns undefined if it is not. */
export function sizeRefusal(rows: Rows): string | undefined {
  return tooMany(MOST_SQUARES, rows.length * rows[0].length, "squares");
}

export function requireDrawable(rows: Rows): void {
  refuse(sizeRefusal(rows));
}
