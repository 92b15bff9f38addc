/** The limits of the QuickJS runtime. Each applies separately to every case, and to loading the solution. */
export type Limits = {
  /** Millions of branches and calls. They are counted, so a busy machine gives the same verdict. */
  work: number;
  /** Bytes, for all that the solution holds at once. */
  memory: number;
  /** Characters of console output kept. The rest is dropped without penalty. */
  output: number;
  /** Seconds of processor time. This catches work inside built-in functions, which is not counted. */
  seconds: number;
};

/** One step of a solution takes from 10 to 30 branches and calls, so the default work allows a million steps. */
export const DEFAULT_LIMITS: Limits = { work: 40, memory: 128 * 2 ** 20, output: 2000, seconds: 30 };

/** An input of at least this many characters is of full size. */
const LARGE_INPUT = 5000;

/** The time limit outside QuickJS. An endless loop costs the whole limit, so a small input gets less. */
export function defaultSeconds(characters: number): number {
  return characters >= LARGE_INPUT ? 60 : 5;
}
