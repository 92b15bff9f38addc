import type { Pace } from "./heat.ts";
import type { CompareOptions } from "./options.ts";

/** `processes` is what a run may start and stay within its time on two cores: 30 seconds, or 5 minutes. */
const QUICK = { warmMilliseconds: 50, slices: 3, sliceMilliseconds: 5, processes: 60, fewest: 3, most: 8 };
const FULL = { warmMilliseconds: 150, slices: 7, sliceMilliseconds: 8, processes: 300, fewest: 7, most: 15 };

/** A run with few contenders spends the time it saves on more rounds. */
export function schedule({ quick, rounds }: CompareOptions, lanes: number): Pace & { rounds: number } {
  const { processes, fewest, most, ...pace } = quick ? QUICK : FULL;
  return { ...pace, rounds: rounds ?? Math.max(fewest, Math.min(most, Math.floor(processes / lanes))) };
}
