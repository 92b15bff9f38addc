import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CYCLE_STRATEGIES, findCycle, stateAfter, totalAfter } from "../../src/cycles/index.ts";

const refusal = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });
const stepped = (initial, next, n) => Array.from({ length: n }).reduce(next, initial);

describe.each(CYCLE_STRATEGIES)("stateAfter under %s", (strategy) => {
  const after = (initial, change, n) =>
    stateAfter({ pos: 0, ...initial }, (s) => ({ ...s, pos: (s.pos + 1) % 3, ...change(s) }), n, {
      key: (s) => s.pos,
      strategy,
    });

  test.each([
    ["total", { total: 0 }, (s) => ({ total: s.total + 1 })],
    ["total", { total: 0n }, (s) => ({ total: s.total + 2n })],
    ["total", { total: 1 }, (s) => ({ total: (s.total * 31 + 7) % 1_000_003 })],
    ["tower.height", { tower: { height: 0 } }, (s) => ({ tower: { height: s.tower.height + s.pos / 10 } })],
    ["log.length", { log: [] }, (s) => ({ log: [...s.log, "step"] })],
    ["tower.length", { tower: "" }, (s) => ({ tower: `${s.tower}#` })],
    ["day.time", { day: new Date(0) }, (s) => ({ day: new Date(+s.day + 1) })],
    ["up", { up: 0, down: 9 }, (s) => ({ up: s.up + 1, down: s.down - 1 })],
  ])("names %s, which moves on while the key repeats", (field, initial, change) => {
    expect(() => after(initial, change, 1e6)).toThrow(refusal("bad-input", `'s ${field} went .*totalAfter`));
  });

  test("is exact if what the key leaves out settles or comes round", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(6), { minLength: 7, maxLength: 7 }), fc.nat(200), (to, n) => {
        const next = (s) => ({ pos: (s.pos + 1) % 3, hidden: to[s.hidden] });
        const initial = { pos: 0, hidden: 0 };
        expect(after(initial, next, n)).toEqual(stepped(initial, next, n));
      }),
      { seed: 30, numRuns: 300 },
    );
  });

  test("takes a key that sorts or normalises", () => {
    const cards = Array.from({ length: 100 }, (_, index) => index);
    const sorted = (list) => String(list.toSorted((a, b) => a - b));
    const cut = ([top, ...rest]) => [...rest, top];
    expect(sorted(stateAfter(cards, cut, 1e9 + 1, { key: sorted, strategy }))).toBe(sorted(cards));
    expect(stateAfter(5, (x) => -x, 1e9 + 1, { key: Math.abs, strategy })).toBe(-5);
    const rotate = (bits) => ((bits << 1) | (bits >> 15)) & 0xffff;
    expect(stateAfter(1, rotate, 16e6 + 3, { key: () => "one bit", strategy })).toBe(8);
  });
});

describe("equals alone", () => {
  const next = ([x]) => [x < 4 ? x + 1 : 2];
  const equals = (a, b) => a[0] === b[0];

  test.each(["auto", "brent", "floyd", "gosper"])("serves %s", (strategy) => {
    const options = { equals, strategy };
    expect(findCycle([0], next, options)).toEqual({ outcome: "loop", loopStart: 2, loopLength: 3 });
    expect(stateAfter([0], next, 3e9, options)).toEqual([3]);
    expect(totalAfter([0], next, 8, { ...options, gain: ([x]) => x })).toBe(19);
  });

  test.each(["hash-set", "nivasch", "nivasch-multi", "sedgewick"])("is not enough for %s", (strategy) => {
    expect(() => findCycle([0], next, { equals, strategy })).toThrow(refusal("bad-option", "needs a hash"));
  });

  test("must give a boolean", () => {
    for (const odd of [async () => false, (a, b) => a[0] - b[0]])
      expect(() => findCycle([0], next, { equals: odd })).toThrow(refusal("bad-option", "equals gave"));
  });

  test("still refuses a next that changes its state or reuses a buffer", () => {
    const changing = (state) => Object.assign(state, next(state));
    expect(() => findCycle([0], changing, { equals })).toThrow(refusal("bad-input", "changed the state"));
    const buffer = [0];
    const reusing = (state) => Object.assign(buffer, next(state));
    expect(() => stateAfter([0], reusing, 1e9, { equals })).toThrow(refusal("bad-input", "."));
  });
});

test("an unknown option is refused by name", () => {
  const options = { maxsteps: 5, gain: () => 1 };
  const named = refusal("bad-option", "found the option maxsteps; .*maxSteps");
  expect(() => findCycle(0, (x) => x, options)).toThrow(named);
  expect(() => stateAfter(0, (x) => x, 1, options)).toThrow(named);
  expect(() => totalAfter(0, (x) => x, 1, options)).toThrow(named);
});
