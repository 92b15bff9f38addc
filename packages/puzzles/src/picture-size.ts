import { OrecartError, type Rows } from "@orecart/core/puzzle";
import { grouped } from "@orecart/messages";

/** This keeps a picture near 10 MB. */
const MOST_SQUARES = 512 * 512;

export function requireAtMost(most: number, count: number, noun: string): void {
  if (count <= most) return;
  throw new OrecartError(
    "too-large",
    `found ${grouped(count)} ${noun}; a picture holds at most ${grouped(most)}`,
  );
}

export function requireDrawable(rows: Rows): void {
  requireAtMost(MOST_SQUARES, rows.length * rows[0].length, "squares");
}
