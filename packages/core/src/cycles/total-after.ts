/**
 * Adds up a gain over many steps of a sequence that loops. The total has three parts: the steps before the loop,
 * one lap's gain times the number of whole laps, and the last part of a lap. One search and one more walk of start
 * + length steps give all three.
 *
 * Sums are bigints, and gains that are numbers are scaled to be whole, so nothing rounds on the way.
 */
import { describeValue, OrecartError } from "../error.ts";
import { bigCount } from "../options.ts";
import { RETAKEN_STEPS } from "./purity.ts";
import { requireFunction, type SearchOptions } from "./search.ts";
import { searchWithin } from "./state-after.ts";

export type TotalAfterOptions<S, T extends number | bigint> = SearchOptions<S> & {
  /** What this state adds. It must be the same for states that compare as equal. */
  gain: (state: S) => T;
};

/** A gain that is a number is multiplied by this, so that a fraction becomes a whole number. */
const SCALE = 2 ** 64;

/**
 * The sum of `gain` over the first `n` states, `initial` included, or over all of them if the sequence ends first.
 * It throws `undecided` as `stateAfter` does, and refuses a number total that would round.
 */
export function totalAfter<S>(
  initial: S,
  next: (state: S) => S | undefined,
  n: number | bigint,
  options: TotalAfterOptions<S, number>,
): number;
export function totalAfter<S>(
  initial: S,
  next: (state: S) => S | undefined,
  n: number | bigint,
  options: TotalAfterOptions<S, bigint>,
): bigint;
export function totalAfter<S>(
  initial: S,
  next: (state: S) => S | undefined,
  n: number | bigint,
  options: TotalAfterOptions<S, number | bigint>,
): number | bigint {
  const count = bigCount("n", n);
  const gain = options?.gain;
  requireFunction("bad-option", "gain", gain);
  const { sequence, loop } = searchWithin(initial, next, count, options, RETAKEN_STEPS);
  const type = typeof gain(initial) === "bigint" ? "bigint" : "number";
  const gainOf = (state: S) => exact(gain(state), type);

  let state: S | undefined = initial;
  const walk = (steps: number) => {
    let sum = 0n;
    for (let step = 0; step < steps && state !== undefined; step++) {
      sum += gainOf(state);
      state = sequence.next(state);
    }
    return sum;
  };

  let total = walk(loop ? loop.loopStart : Number(count));
  if (loop) {
    const entry = state;
    const [inLoop, lap] = [count - BigInt(loop.loopStart), BigInt(loop.loopLength)];
    const rest = Number(inLoop % lap);
    const lastPart = walk(rest);
    total += lastPart + (inLoop / lap) * (lastPart + walk(loop.loopLength - rest));
    if (gainOf(entry) !== gainOf(state)) {
      throw new OrecartError(
        "bad-option",
        "gain changed from one lap to the next; expected what one step adds, not the total so far",
      );
    }
  }
  return type === "bigint" ? total : unscaled(total);
}

function exact(value: unknown, type: "number" | "bigint"): bigint {
  if (type === "bigint" && typeof value === "bigint") return value;
  if (type === "bigint" || typeof value !== "number" || !Number.isFinite(value)) {
    throw new OrecartError(
      "bad-option",
      `gain gave ${describeValue(value)}; expected a finite number for every state, or a bigint for every state`,
    );
  }
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER || !Number.isInteger(value * SCALE)) throw wouldRound();
  return BigInt(value * SCALE);
}

function unscaled(total: bigint): number {
  const value = Number(total) / SCALE;
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER || BigInt(value * SCALE) !== total) throw wouldRound();
  return value;
}

function wouldRound(): OrecartError {
  return new OrecartError(
    "bad-option",
    "the total would round as a number; expected gain to give a bigint, in whole units",
  );
}
