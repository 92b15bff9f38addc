/** Intervals are taken on logarithms, since noise multiplies a time and a ratio should read the same either way up. */
import type { Interval } from "@orecart/report/bench";
import { criticalT } from "./student.ts";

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
