import { createHash } from "node:crypto";
import { oreRun } from "@orecart/core";
import { LEGAL_SIDE, LEGAL_SWITCHES } from "@orecart/core/internal";

export type NamedFloor = { id: string; rows: readonly string[] };
export type SuiteFloor = NamedFloor & { expected: number };

/** `id` is a digest of the floors in their order, which is all that a grade depends on besides the limits. */
export type Suite = { id: string; floors: SuiteFloor[] };

/** The answers always come from the engine, never from a file. */
export function makeSuite(floors: readonly NamedFloor[]): Suite {
  const digest = createHash("sha256")
    .update(JSON.stringify(floors.map(({ rows }) => rows)))
    .digest("hex");
  return {
    // The letter keeps a spreadsheet from reading an id such as 12e45678 as a number.
    id: `s${digest.slice(0, 11)}`,
    floors: floors.map(({ id, rows }) => ({ id, rows, expected: oreRun(rows) })),
  };
}

/** Whether a valid floor keeps to the puzzle's limits. */
export function isLegal(rows: readonly string[]): boolean {
  return (
    Math.max(rows.length, rows[0].length) <= LEGAL_SIDE &&
    rows.join("").split("T").length <= LEGAL_SWITCHES + 1
  );
}
