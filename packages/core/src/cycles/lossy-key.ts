/**
 * Refuses a key that loses part of the state. `String` spells every plain object as `[object Object]`, and
 * `JSON.stringify` spells every Set and Map as `{}`, so a key made with them finds a loop that is not there. The
 * check looks once for these spellings, in the key of the repeated state.
 *
 * Finding one proves nothing yet, because the part that it hides may never change. So the loop's first state is
 * then compared with the state one lap later.
 */
import { OrecartError } from "../error.ts";
import { conclude, stateAt } from "./conclude.ts";
import { differences } from "./differences.ts";
import { type Repeat, type Sequence, skip } from "./sequence.ts";

export function refuseLossyKey<S>(sequence: Sequence<S>, repeat: Repeat<S>): void {
  if (typeof repeat.state !== "object") return;
  const key = sequence.key(repeat.state);
  if (typeof key !== "string") return;
  const tag = /\[object \w+\]/.exec(key)?.[0];
  if (!tag && !key.includes("{}")) return;

  const cycle = conclude(sequence, repeat, Infinity);
  if (cycle.outcome !== "loop") return;
  const first = stateAt(sequence, repeat, cycle.loopStart);
  if (!differ(first, skip(sequence, first, cycle.loopLength), tag !== undefined)) return;
  throw new OrecartError(
    "bad-input",
    tag
      ? `key gave "${tag}" for states that differ; list the fields, as in (state) => JSON.stringify([state.x, state.y]), and spread any Set or Map into a sorted array`
      : 'key gave "{}" for Sets or Maps that differ; spread each into a sorted array, as in (set) => JSON.stringify([...set].sort())',
  );
}

/**
 * Whether two states differ. Unless `anywhere` is set, only differences inside Sets and Maps count, since a key may
 * leave out a growing total on purpose.
 */
function differ(first: unknown, second: unknown, anywhere: boolean): boolean {
  for (const { isInCollection } of differences(first, second)) if (anywhere || isInCollection) return true;
  return false;
}
