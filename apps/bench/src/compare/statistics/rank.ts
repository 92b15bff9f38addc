import type { Cost, Identity, Ranked } from "@orecart/report/bench";
import { geometricMean, median, pairedRatio } from "./intervals.ts";

export type Measured = Identity & Cost & { samples: number[][] };

/** A process counts once, as the median of its slices: samples from one process share its luck with the JIT. */
export function processTimes({ samples }: { samples: number[][] }): number[] {
  return samples.map(median);
}

export function rank(measured: Measured[]): Ranked[] {
  const timed = measured
    .map((entry) => ({ ...entry, time: geometricMean(processTimes(entry)) }))
    .sort((a, b) => a.time.estimate - b.time.estimate);
  return timed.map(({ contender, time, samples, ...cost }, place) => {
    const ratio = pairedRatio(processTimes({ samples }), processTimes(timed[0]));
    const behind = ratio.low > 1 ? "slower" : "no clear difference";
    return { contender, time, ratio, verdict: place === 0 ? "fastest" : behind, ...cost, samples };
  });
}
