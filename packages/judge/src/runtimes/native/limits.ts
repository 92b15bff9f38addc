import type { Allowance } from "./confine/confined.ts";

export type NativeLimits = {
  /** Of the processor, for one case. Without it, that depends on the size of the input. */
  seconds?: number;
  /** Bytes, for all of a solution's processes together. */
  memory: number;
};

/** Ordinary Python holds some hundreds of megabytes on a full-size route. */
export const NATIVE_MEMORY = 2 ** 30;
export const DISK = 64 * 2 ** 20;
export const COMPILING = { seconds: 60, waiting: 60, memory: 2 * 2 ** 30, disk: 256 * 2 ** 20 };

/** An endless loop costs the whole limit, so a small input does not get what a full-size one needs. */
const SECONDS = { small: 5, large: 60 };
const LARGE_INPUT = 5000;
/** Added to a share of the limit, and not counted as work: an interpreter must start and load its packages. */
export const START_SECONDS = 0.3;

export function secondsFor({ seconds }: NativeLimits, characters: number): number {
  return seconds ?? (characters >= LARGE_INPUT ? SECONDS.large : SECONDS.small);
}

export function allowanceFor(limit: number, share: number): Allowance {
  const seconds = Math.min(limit, limit * share + START_SECONDS);
  return { seconds, waiting: seconds };
}
