/** A package that states no time limit has one made from the times of its accepted submissions, on this machine. */

import type { Grade } from "@orecart/grading";
import { RunError } from "@orecart/messages";
import type { Problem } from "./problem.ts";

/** The accepted submissions are timed under this limit. */
export const SECONDS_FOR_TIMING = 60;

/** `rows` are the grades of the submissions that must be accepted, with their cases. */
export function timeLimitFrom(
  rows: (Pick<Grade, "verdict" | "cases"> & { submission: string; message?: string })[],
  { path, limits }: Problem,
): number {
  const accepted = rows.filter(({ verdict }) => verdict === "accepted");
  if (accepted.length === 0) {
    const cause =
      rows.length > 0
        ? `none of submissions/accepted passes here (${rows[0].submission}: ${rows[0].message})`
        : "it has no submissions/accepted";
    throw new RunError("bad-puzzle", `cannot find a time limit for ${path}: ${cause}; add --max-seconds N`);
  }
  const slowest =
    accepted.flatMap(({ cases = [] }) => cases).reduce((most, { ms }) => Math.max(most, ms), 0) / 1000;
  return Math.max(1, Math.ceil((slowest * limits.multiplier) / limits.resolution)) * limits.resolution;
}
