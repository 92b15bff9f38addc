import fc from "fast-check";
import { expect, test } from "vitest";
import { CYCLE_STRATEGIES, totalAfter } from "../../src/cycles/index.ts";

const turn = (length) => (x) => (x + 1) % length;

test("it is the sum that plain stepping gives, whether the sequence loops or ends", () => {
  const machines = fc.array(fc.record({ to: fc.nat(12), gain: fc.integer({ min: -99, max: 99 }) }), {
    minLength: 1,
    maxLength: 12,
  });
  const units = fc.constantFrom(
    (gain) => gain,
    (gain) => gain / 8,
    (gain) => BigInt(gain) * 10n ** 30n,
  );
  fc.assert(
    fc.property(
      machines,
      fc.nat(60),
      fc.constantFrom(...CYCLE_STRATEGIES),
      units,
      (machine, n, strategy, unit) => {
        const next = (x) => (machine[x].to < machine.length ? machine[x].to : undefined);
        const gain = (x) => unit(machine[x].gain);
        let total = unit(0);
        for (let x = 0, step = 0; step < n && x !== undefined; step++, x = next(x)) total += gain(x);
        expect(totalAfter(0, next, n, { gain, strategy })).toBe(total);
      },
    ),
    { seed: 15, numRuns: 2000 },
  );
});

test("it is exact to 10^18 steps, while a part of the state that the key leaves out grows", () => {
  const next = ({ phase, height }) => ({ phase: (phase + 1) % 7, height: height + phase });
  const options = { key: ({ phase }) => phase, gain: ({ phase }) => BigInt(phase) };
  // 10^18 + 3 is 4 more than a multiple of 7.
  expect(totalAfter({ phase: 0, height: 0 }, next, 10n ** 18n + 3n, options)).toBe(
    ((10n ** 18n - 1n) / 7n) * 21n + 6n,
  );
});

test("number gains serve as long as the total is exact", () => {
  expect(totalAfter(0, turn(2), 10n ** 18n + 1n, { gain: (x) => (x ? -5 : 5) })).toBe(5);
  expect(totalAfter(0, turn(3), 2 ** 53 - 1, { gain: () => 1 })).toBe(2 ** 53 - 1);
});

test("a sequence that never repeats is summed within the budget, and undecided beyond it", () => {
  const total = (n) => totalAfter(0, (x) => x + 1, n, { gain: (x) => x, maxSteps: 100 });
  expect(total(100)).toBe(4950);
  expect(() => total(101)).toThrow(expect.objectContaining({ code: "undecided" }));
});

test.each([
  [2n ** 53n, { gain: () => 1 }, /would round .* bigint/],
  [3, { gain: () => 1e300 }, /would round/],
  [3, { gain: () => Number.NaN }, /gain gave NaN/],
  [3, { gain: (x) => (x ? 1n : 1) }, /gain gave 1n/],
  [3, { gain: () => "1" }, /gain gave "1"/],
  [3, undefined, /gain is undefined/],
  [1e18, { gain: () => 1n }, /as a bigint/],
])("it refuses what it cannot sum exactly (%#)", (n, options, message) => {
  expect(() => totalAfter(0, turn(3), n, options)).toThrow(message);
});

test("a gain that is the running total is refused", () => {
  const options = { key: (height) => height % 3, gain: (height) => height };
  expect(() => totalAfter(0, (height) => height + 1, 1000, options)).toThrow(/not the total so far/);
});

test("a gain may be a fraction, which is rounded only once", () => {
  expect(totalAfter(0, turn(3), 3, { gain: () => 0.1 })).toBe(3 * 0.1);
  expect(totalAfter(0, turn(3), 10n ** 18n, { gain: () => -0.1 })).toBe(-1e17);
  expect(totalAfter(0, turn(3), 4, { gain: () => Number.MIN_VALUE })).toBe(4 * Number.MIN_VALUE);
});

test("gain gets the state after the step, which is undefined at the end", () => {
  const next = ({ phase, height }) => ({ phase: (phase + 1) % 3, height: height + phase / 10 });
  const options = { key: ({ phase }) => phase, gain: (state, after) => after.height - state.height };
  expect(totalAfter({ phase: 1, height: 0 }, next, 3e9, options)).toBeCloseTo(3e8, 3);
  const ending = (x) => (x < 2 ? x + 1 : undefined);
  expect(totalAfter(0, ending, 9, { gain: (_, after) => after ?? 100 })).toBe(103);
});
