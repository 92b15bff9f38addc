/** Intervals are taken on logarithms, since noise multiplies a time and a ratio should read the same either way up. */
import type { Cost, Identity, Interval, Ranked } from "@orecart/report/bench";

export const CONFIDENCE = 0.95;

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function logSummary(values: number[]) {
  const logs = values.map(Math.log);
  const centre = mean(logs);
  const degrees = logs.length - 1;
  return { centre, degrees, variance: mean(logs.map((log) => (log - centre) ** 2)) / degrees };
}

function around(centre: number, variance: number, degrees: number, confidence: number): Interval {
  const margin = variance === 0 ? 0 : criticalT(confidence, degrees) * Math.sqrt(variance);
  return { estimate: Math.exp(centre), low: Math.exp(centre - margin), high: Math.exp(centre + margin) };
}

export function geometricMean(values: number[], confidence = CONFIDENCE): Interval {
  const { centre, variance, degrees } = logSummary(values);
  return around(centre, variance, degrees, confidence);
}

/** For times taken in the same rounds, where whatever slowed a whole round cancels. */
export function pairedRatio(times: number[], others: number[], confidence = CONFIDENCE): Interval {
  return geometricMean(
    times.map((time, round) => time / others[round]),
    confidence,
  );
}

/**
 * For times from different runs. The saved run cannot be given more rounds, and three say little of its noise, so
 * it is taken to be at least as noisy as this one. More rounds now then narrow the interval.
 */
export function unpairedRatio(times: number[], saved: number[], confidence: number): Interval {
  const now = logSummary(times);
  const then = logSummary(saved);
  const variance = now.variance + Math.max(then.variance, (now.variance * times.length) / saved.length);
  return around(now.centre - then.centre, variance, now.degrees + then.degrees, confidence);
}

/**
 * The t within which Student's distribution has this share of its mass.
 *
 * With t = √n tan θ the density is proportional to cosⁿ⁻¹ θ on a finite range, so a plain sum integrates it.
 */
export function criticalT(confidence: number, degrees: number): number {
  const strips = 4000;
  const width = Math.PI / 2 / strips;
  const areas = Array.from(
    { length: strips },
    (_, strip) => Math.cos((strip + 0.5) * width) ** (degrees - 1),
  );
  let left = confidence * areas.reduce((sum, area) => sum + area);
  let strip = 0;
  while (left > areas[strip]) left -= areas[strip++];
  return Math.sqrt(degrees) * Math.tan((strip + left / areas[strip]) * width);
}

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
