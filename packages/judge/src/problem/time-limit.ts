/** A package's time limit, where problem.yaml does not state one. */
import { decodeText } from "@orecart/core/text";
import type { Grade } from "@orecart/grading";
import { RunError } from "@orecart/messages";
import type { Example } from "./examples.ts";
import type { PackageFiles } from "./files.ts";
import { type Problem, readStored } from "./problem.ts";

/** The package's submissions are timed under this limit. */
export const SECONDS_FOR_TIMING = 60;

/** The files in which DOMjudge and BAPCtools keep the limit, the one that they prefer first. */
const STATED_IN = {
  ".timelimit": /^\s*(.*?)\s*$/s,
  "domjudge-problem.ini": /^\s*timelimit\s*=\s*["']?([^"'\s;]*)/m,
};

export function statedTimeLimit(files: PackageFiles): number | undefined {
  for (const [name, pattern] of Object.entries(STATED_IN)) {
    const file = files.get(name);
    const text = file && pattern.exec(decodeText(readStored(file)))?.[1];
    if (!text) continue;
    if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
    throw new Error(`${name}: the time limit is ${text}; expected a number of seconds`);
  }
  return undefined;
}

/** The submissions that have to be timed, because they must finish some case within the limit. */
export function examplesToTime(examples: readonly Example[], { cases }: Problem): Example[] {
  return examples.filter(({ boundsLimit }) => cases.some(({ id }) => boundsLimit(id)));
}

/** Infers the limit on this machine. `rows` are the grades of the `examples` that bound it, with their cases. */
export function timeLimitFrom(
  rows: (Pick<Grade, "verdict" | "cases"> & { submission: string; message?: string })[],
  examples: readonly Example[],
  { path, limits }: Problem,
): number {
  const times = rows.flatMap(({ verdict, cases = [] }, at) => {
    const { isAccepted, boundsLimit } = examples[at];
    // One that should pass and does not says nothing of how long passing takes.
    if (isAccepted && verdict !== "accepted") return [];
    return cases.flatMap((each) => (boundsLimit(each.id) && each.verdict !== "time-limit" ? each.ms : []));
  });
  const failed = rows.find((_, at) => examples[at].isAccepted);
  if (times.length === 0 || (failed && !rows.some(({ verdict }) => verdict === "accepted"))) {
    const cause = failed
      ? `none of submissions/accepted passes here (${failed.submission}: ${failed.message})`
      : "it has no submissions/accepted";
    throw new RunError("bad-puzzle", `cannot find a time limit for ${path}: ${cause}; add --max-seconds N`);
  }
  const slowest = times.reduce((most, ms) => Math.max(most, ms)) / 1000;
  return Math.max(1, Math.ceil((slowest * limits.multiplier) / limits.resolution)) * limits.resolution;
}
