import type { Grade, Suite } from "@orecart/grading";
import type { Result } from "./results.ts";

/**
 * `shown` is the index of the case that the grade explains, if it explains one. An input that was shrunk from a secret
 * case is secret too. So is anything from a function that has been given one, since it may have kept it.
 */
export function revealsSecret(
  { run, probes }: Result,
  shown: number | undefined,
  { cases, samples }: Suite,
): boolean {
  // A solution is loaded with the first sample, and is learned on all of them.
  if (samples.some(({ isSecret }) => isSecret) && (probes || !run || run.solution.keepsState)) return true;
  if (shown === undefined) return false;
  return cases.slice(run?.solution.keepsState ? 0 : shown, shown + 1).some(({ isSecret }) => isSecret);
}

/** The same for a grade without points. What it says of a solution's form was seen on the samples alone. */
export function doubtIsSecret({ run, probes }: Result, { cause }: Grade, { cases, samples }: Suite): boolean {
  const isFromSamples =
    !run || (probes !== undefined && cause !== undefined && !run.trials.some((trial) => trial?.fault));
  return (isFromSamples ? samples : cases).some(({ isSecret }) => isSecret);
}
