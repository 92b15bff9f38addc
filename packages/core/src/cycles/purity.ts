/**
 * Refuses a `next` that is not pure. Every strategy keeps states and returns to them, so one that reuses its buffers, or
 * keeps a counter of its own, would get a wrong answer.
 *
 * The check comes after the search, and so costs its loop nothing. It takes a few steps again, each of them twice, from
 * the first state and from the repeated one. The two results must agree, and no state that was met may have changed.
 */
import { OrecartError } from "../error.ts";
import type { Detector, Sequence } from "./sequence.ts";

/** How many steps `stateAfter` and `totalAfter` take again, from the first state and from the repeated one. */
export const RETAKEN_STEPS = 8;

/** With 0 `steps` it never calls `next`, and sees only that the first state is unchanged. */
export function checkingPurity(detect: Detector, steps: number): Detector {
  return (sequence, limits) => {
    const check = purityCheck(sequence);
    const detection = detect(sequence, limits);
    // No step is taken that the search did not take, since `next` may not be defined there.
    check(sequence.initial, Math.min(steps, detection.step));
    if (detection.found === "repeat") check(detection.state, steps);
    return detection;
  };
}

function purityCheck<S, K>(sequence: Sequence<S, K>): (from: S, steps: number) => void {
  const keyed = (state: S) => ({ state, key: sequence.key(state), snapshot: sequence.snapshot?.(state) });
  const met = [keyed(sequence.initial)];
  const refuseChanged = () => {
    const isUnchanged = ({ state, key, snapshot }: (typeof met)[number]) =>
      sequence.same(key, sequence.key(state)) && snapshot === sequence.snapshot?.(state);
    if (met.every(isUnchanged)) return;
    throw new OrecartError(
      "bad-input",
      "next changed a state that it had already given; expected it to return a new copy each time, not to reuse a buffer",
    );
  };
  const step = (state: S) => {
    const next = sequence.next(state);
    return next === undefined ? undefined : keyed(next);
  };

  return (from, steps) => {
    let state = from;
    for (let taken = 0; taken < steps; taken++) {
      const [first, second] = [step(state), step(state)];
      if (!first && !second) break;
      if (!first || !second || !sequence.same(first.key, second.key)) {
        throw new OrecartError(
          "bad-input",
          "next gave two results for one state; expected all that it depends on, such as a counter, to be part of the state",
        );
      }
      met.push(first);
      state = first.state;
    }
    refuseChanged();
  };
}
