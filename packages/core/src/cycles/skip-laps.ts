/**
 * Skipping laps gives the right state only if the whole state repeats, and a key may leave part of it out. So the
 * repeated state is compared with itself a lap later. Nearly always the two are the same, and that is all.
 *
 * If they differ, a few more laps show why. The whole state may come round after several laps, which still gives an exact
 * answer. Its numbers may only change places, as under a key that sorts them, and then any lap will do. Otherwise a
 * number is moving on, as a running total does, and no state that was seen is the one that was asked for.
 */
import { OrecartError } from "../error.ts";
import { type Difference, differences } from "./differences.ts";
import { type Repeat, type Sequence, skip } from "./sequence.ts";

/** A number that changes by the same amount in this many laps is taken for a total, and no more laps are walked. */
const STEADY_LAPS = 8;
/** The whole state has this many laps in which to come round. */
const MOST_LAPS = 64;

const isNumber = (value: unknown) => typeof value === "number" || typeof value === "bigint";
const isSame = (a: unknown, b: unknown) => differences(a, b).next().done;

/** The state after `count` steps, which must be past the repeat, where a state that compares as equal will do. */
export function skipLaps<S>(sequence: Sequence<S>, repeat: Repeat<S>, count: bigint): S {
  const { step, state, latest, loopLength, recall } = repeat;
  const pastLaps = (from: number) => Number((count - BigInt(from)) % BigInt(loopLength));
  return recall ? recall(latest + pastLaps(latest)) : skip(sequence, state, pastLaps(step));
}

/** Does what `skipLaps` does, but throws if the caller's way of comparing states hides a number that moves on. */
export function skipCheckedLaps<S>(sequence: Sequence<S>, repeat: Repeat<S>, count: bigint): S {
  const { step, state, latest, loopLength, recall } = repeat;
  if (recall && isSame(recall(latest), state)) return skipLaps(sequence, repeat, count);

  const wanted = (count - BigInt(step)) / BigInt(loopLength);
  const finish = (from: S) => skip(sequence, from, Number((count - BigInt(step)) % BigInt(loopLength)));
  const laps = [state];
  const changes: Difference[][] = [];
  for (let lap = 1; lap <= wanted; lap++) {
    const next = skip(sequence, laps[lap - 1], loopLength);
    const first = laps.findIndex((earlier) => isSame(earlier, next));
    if (first >= 0) return finish(laps[first + Number((wanted - BigInt(first)) % BigInt(lap - first))]);
    changes.push(
      [...differences(laps[lap - 1], next)].filter(
        ({ before, after }) => isNumber(before ?? after) || isNumber(after),
      ),
    );
    laps.push(next);
    if (lap >= 2 && changes.slice(-2).every(onlyChangePlaces)) return finish(next);
    const total = lap >= STEADY_LAPS ? findSteady(changes.slice(-STEADY_LAPS)) : undefined;
    if (total || lap === MOST_LAPS) throw movesOn(total ?? changes.flat()[0]);
  }
  return finish(laps[laps.length - 1]);
}

function onlyChangePlaces(changes: Difference[]): boolean {
  const numbersOn = (side: "before" | "after") =>
    String(changes.flatMap((change) => (isNumber(change[side]) ? [String(change[side])] : [])).sort());
  return numbersOn("before") === numbersOn("after");
}

/** Finds a number that changed by the same amount in every lap, give or take the rounding of fractions. */
function findSteady(changes: Difference[][]): Difference | undefined {
  const amountOf = ({ before, after }: Difference) =>
    isNumber(before) && isNumber(after) ? Number(after) - Number(before) : Number.NaN;
  const amounts = changes.map((lap) => new Map(lap.map((change) => [change.field, amountOf(change)])));
  return changes[0].find((change) =>
    amounts.every((lap) => Math.abs(Number(lap.get(change.field)) / amountOf(change) - 1) < 1e-6),
  );
}

function movesOn({ field, before, after }: Difference): OrecartError {
  const name = field === "" ? "the state" : `the state's ${field}`;
  return new OrecartError(
    "bad-input",
    `${name} went from ${before} to ${after} in one lap of states that compare as equal, so laps cannot be skipped; if it is a running total, use totalAfter with a gain, and otherwise compare it too`,
  );
}
