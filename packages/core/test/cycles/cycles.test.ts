import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { conclude } from "../../src/cycles/conclude.ts";
import { DETECTORS } from "../../src/cycles/detectors.ts";
import { CYCLE_STRATEGIES, findCycle, stateAfter } from "../../src/cycles/index.ts";
import { keyedSequence } from "../../src/cycles/keyed-sequence.ts";
import { stateAndLoopAfter } from "../../src/cycles/state-after.ts";

/** Counts up through a tail and then round a loop. A loop of length 0 is an end. */
const rho = (start, length) => (x) => (x + 1 < start + length ? x + 1 : length > 0 ? start : undefined);

function expected(start, length, maxSteps) {
  const needed = length > 0 ? start + length : Math.max(0, start - 1);
  if (needed > maxSteps) return { outcome: "undecided", steps: maxSteps };
  return length > 0
    ? { outcome: "loop", loopStart: start, loopLength: length }
    : { outcome: "exit", steps: needed };
}

const size = fc.oneof(fc.nat(6), fc.nat(70), fc.nat(1500));
const shapes = fc.record({
  start: size,
  length: size,
  slack: fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -2000, max: 2000 })),
  maxStates: fc.constantFrom(8, 9, 31, 64, 100, 256),
  n: size,
});
const settings = { seed: 4, numRuns: 1500 };
const code = (name) => expect.objectContaining({ code: name });

describe.each(CYCLE_STRATEGIES)("%s", (strategy) => {
  test("gives the exact start and length, and is decided exactly within the budget", () => {
    fc.assert(
      fc.property(shapes, ({ start, length, slack, maxStates }) => {
        const maxSteps = Math.max(0, start + length + slack);
        const options = { strategy, maxSteps, maxStates };
        const answer = expected(start, length, maxSteps);
        expect(findCycle(0, rho(start, length), options)).toEqual(answer);
        const { loopStart, ...lengthOnly } = answer;
        expect(findCycle(0, rho(start, length), { ...options, findStart: false })).toEqual(lengthOnly);
      }),
      settings,
    );
  });

  test("gives the state after any number of steps that the budget decides", () => {
    fc.assert(
      fc.property(shapes, fc.boolean(), ({ start, length, slack, maxStates, n }, isHuge) => {
        const maxSteps = Math.max(0, start + length + slack);
        const count = isHuge ? 10n ** 18n + BigInt(n) : n;
        const call = (solve) => solve(0, rho(start, length), count, { strategy, maxSteps, maxStates });
        if (count > maxSteps && expected(start, length, maxSteps).outcome === "undecided") {
          expect(() => call(stateAfter)).toThrow(code("undecided"));
          expect(() => call(stateAndLoopAfter)).toThrow(code("undecided"));
          return;
        }
        let state: number | undefined;
        if (count < Math.max(start, 1)) state = Number(count);
        else if (length > 0) state = start + Number((BigInt(count) - BigInt(start)) % BigInt(length));
        expect(call(stateAfter)).toBe(state);
        const loop = length > 0 && start + length <= count ? expected(start, length, maxSteps) : undefined;
        expect(call(stateAndLoopAfter)).toEqual({ state, loop });
      }),
      settings,
    );
  });

  test("compares objects by their key", () => {
    const next = ([a, b]) => [b, (a + b) % 10];
    expect(findCycle([0, 1], next, { strategy, key: String })).toEqual(expected(0, 60, Infinity));
    expect(stateAfter([0, 1], next, 10n ** 18n, { strategy, key: String })).toEqual([5, 1]);
  });

  test("trusts equals, never a hash", () => {
    const next = ({ x }) => ({ x: rho(40, 25)(x) });
    const options = { strategy, hash: ({ x }) => x % 2, equals: (a, b) => a.x === b.x };
    expect(findCycle({ x: 0 }, next, options)).toEqual(expected(40, 25, Infinity));
  });

  test("tells apart primitives that print alike, and knows NaN again", () => {
    const states = [1, "1", 1n, null, "null", false, 0, "", 0.5, Symbol("a"), Symbol("a"), Number.NaN];
    const next = (state) => states[Math.min(states.findIndex((other) => Object.is(other, state)) + 1, 11)];
    expect(findCycle(states[0], next, { strategy })).toEqual(expected(11, 1, Infinity));
  });

  test("gives up on a sequence that never repeats", () => {
    expect(findCycle(0, (x) => x + 1, { strategy, maxSteps: 1e5 })).toEqual(expected(1e6, 1, 1e5));
  });
});

test.each(Object.entries(DETECTORS))("%s is exact when hashes collide", (_, detect) => {
  const sequence = keyedSequence(0, rho(300, 77));
  sequence.hash = (key) => key % 3;
  const sighting = detect(sequence, { maxSteps: 1e4, stopAt: Infinity, maxStates: 64 });
  expect(conclude(sequence, sighting, 1e4)).toEqual(expected(300, 77, 1e4));
});

test.each([
  ["floyd", 2],
  ["brent", 2],
  ["gosper", 18],
  ["nivasch", 40],
  ["nivasch-multi", 200],
  ["sedgewick", 64],
])("%s holds at most %i states of a long counter", (strategy, most) => {
  const limits = { maxSteps: 1e6, stopAt: Infinity, maxStates: 64 };
  expect(DETECTORS[strategy](keyedSequence(0, rho(50_000, 50_000)), limits).held).toBeLessThanOrEqual(most);
});

test("hash-set says when it is out of room", () => {
  const padding = "x".repeat(2 ** 20);
  const sequence = keyedSequence(0, (x) => x + 1);
  sequence.bytes = () => padding.length;
  const limits = { maxSteps: 1e6, stopAt: Infinity, maxStates: 64 };
  expect(() => DETECTORS["hash-set"](sequence, limits)).toThrow(code("does-not-fit"));
});

test.each([
  [() => findCycle({}, (x) => x), /a state is an object; expected a primitive, or a key/],
  [() => findCycle(0, () => [1]), /a state is an array/],
  [() => findCycle({}, (x) => x, { key: (x) => x }), /key gave an object/],
  [() => findCycle({}, (x) => x, { key: () => undefined }), /key gave undefined/],
  [() => findCycle([1, 2], (x) => x.reverse(), { key: String }), /next changed the state/],
  [() => findCycle({}, (x) => x, { hash: () => 1 }), /equals is undefined/],
  [() => findCycle(0, 1), /next is 1/],
  [() => findCycle(0, (x) => x, { strategy: "bitmap" }), /strategy is "bitmap"/],
  [() => findCycle(0, (x) => x, { maxStates: 2 }), /maxStates is 2/],
  [() => stateAfter(0, (x) => x, -1), /n is -1/],
  [() => stateAfter(0, (x) => x, 1e18), /as a bigint/],
])("refuses bad arguments (%#)", (call, message) => {
  expect(call).toThrow(message);
});
