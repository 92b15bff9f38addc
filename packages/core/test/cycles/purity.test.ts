import { describe, expect, test } from "vitest";
import { CYCLE_STRATEGIES, findCycle, stateAfter, totalAfter } from "../../src/cycles/index.ts";

const step = (x) => (x * x + 1) % 255;
const COMPARED = [{ key: String }, { hash: ([x]) => x, equals: ([a], [b]) => a === b }];

/** A `next` that writes each state into the next of a few buffers. */
function ring(size) {
  const buffers = Array.from({ length: size }, () => [3]);
  const next = (state) => Object.assign(buffers[(buffers.indexOf(state) + 1) % size], [step(state[0])]);
  return [buffers[0], next];
}

function counting(turns) {
  let count = 0;
  return [[0], ([x]) => [(x + turns[count++ % turns.length]) % 7]];
}

const IMPURE = [
  ["two buffers", () => ring(2)],
  ["three buffers", () => ring(3)],
  ["two buffers besides the first state", () => [[3], ring(2)[1]]],
  ["a counter", () => counting([1, 2, 3])],
  ["a counter that matters now and then", () => counting([0, 0, 0, 0, 0, 1])],
];

describe.each(CYCLE_STRATEGIES)("%s", (strategy) => {
  test.each(IMPURE)("a next with %s gives the right result, or is refused", (_, make) => {
    for (const n of [0, 1, 2, 3, 10, 1000]) {
      let [state, next] = make();
      let total = 0;
      for (let taken = 0; taken < n; taken++) {
        total += state[0];
        state = next(state);
      }
      for (const compared of COMPARED) {
        const options = { ...compared, strategy, gain: ([x]) => x };
        const outcome = (ask) => {
          try {
            return String(ask(...make(), n, options));
          } catch (error) {
            return error.code;
          }
        };
        expect([String(state), "bad-input"]).toContain(outcome(stateAfter));
        expect([String(total), "bad-input"]).toContain(outcome(totalAfter));
      }
    }
  });

  test("the error gives the remedy", () => {
    const options = { strategy, key: String };
    expect(() => findCycle(...ring(2), options)).toThrow(/copy/);
    expect(() => stateAfter(...counting([1, 2, 3]), 1e9, options)).toThrow(
      /counter, to be part of the state/,
    );
  });

  test("a pure next may give the same objects again", () => {
    const interned = Array.from({ length: 255 }, (_, x) => [x]);
    const options = { strategy, key: String };
    expect(stateAfter(interned[3], ([x]) => interned[step(x)], 1e9, options)).toEqual([5]);
  });
});

test("the check takes no step past those that were asked for", () => {
  expect(stateAfter(0, (x) => (x < 3 ? x + 1 : expect.unreachable()), 3)).toBe(3);
});
