import { LEGAL_SIDE, LEGAL_SWITCHES } from "@orecart/core/internal";

export type NamedFloor = { id: string; rows: readonly string[] };

/** Whether a valid floor keeps to the puzzle's limits. */
export function isLegal(rows: readonly string[]): boolean {
  return (
    Math.max(rows.length, rows[0].length) <= LEGAL_SIDE &&
    rows.join("").split("T").length <= LEGAL_SWITCHES + 1
  );
}
