/**
 * Adds up a gain over many steps of a sequence that loops. The total has three parts: the steps before the loop,
 * one lap's gain times the number of whole laps, and the last part of a lap. One search and one more walk of start
 * + length steps give all three.
 *
 * Sums are bigints, and gains that are numbers are scaled to be whole, so nothing rounds before the end.
 */
import { describeValue, OrecartError } from "../error.ts";
import { bigCount } from "../options.ts";
import { RETAKEN_STEPS } from "./purity.ts";
import { type Comparison, requireFunction, type SearchOptions } from "./search.ts";
import { searchWithin } from "./state-after.ts";

export type TotalAfterOptions<S, T extends number | bigint, After = S | undefined> = SearchOptions<S> & {
  /**
   * What the step from `state` to `after` adds. It must be the same for states that compare as equal. `after` is
   * undefined where the sequence ends.
   */
  gain: (state: S, after: After) => T;
};

/** Any number times 2 to this power is whole. */
const SCALE_BITS = 1088;
/** Two gains that are fractions count as the same if they differ by less than this share, since totals round. */
const ROUNDING = 1e-6;

/**
 * The sum of `gain` over the first `n` states, `initial` included, or over all of them if the sequence ends first.
 * It throws `undecided` as `stateAfter` does, and refuses a total of whole numbers that would round.
 */
export function totalAfter<S, T extends number | bigint = number>(
  initial: S,
  next: (state: S) => S,
  n: number | bigint,
  options: TotalAfterOptions<S, T, S> & Comparison<S>,
): T extends bigint ? bigint : number;
export function totalAfter<S, T extends number | bigint = number>(
  initial: S,
  next: (state: S) => S | undefined,
  n: number | bigint,
  options: TotalAfterOptions<S, T> & Comparison<S>,
): T extends bigint ? bigint : number;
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
  const gainAt = (state: S) => gain(state, sequence.next(state));
  const type = typeof gainAt(initial) === "bigint" ? "bigint" : "number";

  let state: S | undefined = initial;
  let hasFraction = false;
  const walk = (steps: number) => {
    let sum = 0n;
    for (let step = 0; step < steps && state !== undefined; step++) {
      const after = sequence.next(state);
      const gained = gain(state, after);
      sum += exact(gained, type);
      hasFraction ||= type === "number" && !Number.isInteger(gained);
      state = after;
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
    const [first, again] = [gainAt(entry), gainAt(state)];
    if (first !== again && !(hasFraction && Math.abs(Number(again) / Number(first) - 1) < ROUNDING)) {
      throw new OrecartError(
        "bad-option",
        "gain changed from one lap to the next; expected what one step adds, not the total so far",
      );
    }
  }
  if (type === "bigint") return total;
  const value = nearestNumber(total);
  if (hasFraction ? Number.isFinite(value) : Number.isSafeInteger(value)) return value;
  throw wouldRound();
}

function exact(value: unknown, type: "number" | "bigint"): bigint {
  if (type === "bigint" && typeof value === "bigint") return value;
  if (type === "bigint" || typeof value !== "number" || !Number.isFinite(value)) {
    throw new OrecartError(
      "bad-option",
      `gain gave ${describeValue(value)}; expected a finite number for every state, or a bigint for every state`,
    );
  }
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) throw wouldRound();
  let [whole, bits] = [value, SCALE_BITS];
  for (; !Number.isInteger(whole); bits -= 64) whole *= 2 ** 64;
  return BigInt(whole) << BigInt(bits);
}

/** The scaled total may be too large for a number, so only its leading bits are converted. */
function nearestNumber(scaled: bigint): number {
  const dropped = Math.max(0, scaled.toString(2).length - 128);
  return (Number(scaled >> BigInt(dropped)) / 2 ** 128) * 2 ** (dropped + 128 - SCALE_BITS);
}

function wouldRound(): OrecartError {
  return new OrecartError(
    "bad-option",
    "the total would round as a number; expected gain to give a bigint, in whole units",
  );
}
