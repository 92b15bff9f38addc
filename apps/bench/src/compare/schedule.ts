import type { Pace } from "./heat.ts";
import type { CompareOptions } from "./options.ts";

/** `overtime` is a gate's budget: the most rounds in all, and the time after which it begins no more. */
export type Schedule = Pace & { seed: number; rounds: number; overtime: { rounds: number; seconds: number } };

/** `processes` is what a run may start and stay within its time on two cores: 30 seconds, or 5 minutes. */
const QUICK = { warmMilliseconds: 30, slices: 3, sliceMilliseconds: 5, processes: 60, fewest: 3, most: 8 };
const FULL = { warmMilliseconds: 150, slices: 7, sliceMilliseconds: 8, processes: 300, fewest: 7, most: 15 };

/** A run with few contenders spends the time it saves on more rounds. */
export function schedule(
  options: Pick<CompareOptions, "quick" | "rounds" | "seed">,
  lanes: number,
): Schedule {
  const { quick, seed } = options;
  const { processes, fewest, most, ...pace } = quick ? QUICK : FULL;
  const rounds = options.rounds ?? Math.max(fewest, Math.min(most, Math.floor(processes / lanes)));
  return { ...pace, seed, rounds, overtime: { rounds: 5 * rounds, seconds: quick ? 30 : 120 } };
}
