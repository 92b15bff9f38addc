import { createHash } from "node:crypto";
import { oreRun } from "@orecart/core";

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
