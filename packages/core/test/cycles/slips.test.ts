import { describe, expect, test } from "vitest";
import { CYCLE_STRATEGIES, findCycle, stateAfter, totalAfter } from "../../src/cycles/index.ts";

const step = (x) => (x + 1) % 5;
const walls = new Set([1]);

describe.each(CYCLE_STRATEGIES)("%s", (strategy) => {
  test.each([
    [
      "String on an object",
      { x: 0 },
      ({ x }) => ({ x: step(x) }),
      String,
      /\[object Object\].*list the fields/,
    ],
    ["String on objects that come later", [], ([a]) => [{ x: step(a?.x ?? 0) }], String, /list the fields/],
    [
      "String on a Map",
      new Map([[0, 0]]),
      (map) => new Map([[0, step(map.get(0))]]),
      String,
      /\[object Map\]/,
    ],
    [
      "JSON on a Set",
      new Set([0]),
      (set) => new Set([...set].map(step)),
      JSON.stringify,
      /\[\.\.\.set\]\.sort/,
    ],
    [
      "JSON on a Set that fills inside an object",
      { x: 0, seen: new Set() },
      ({ x, seen }) => ({ x: step(x), seen: new Set([...seen, x]) }),
      (state) => JSON.stringify(state),
      /Sets or Maps that differ/,
    ],
    ["an async next", 0, async (x) => step(x), undefined, /synchronous/],
    ["an async next with a key", [0], async ([x]) => [step(x)], String, /synchronous/],
  ])("refuses %s, with the remedy", (_, initial, next, key, remedy) => {
    const options = { key, strategy, gain: () => 1 };
    const refusal = expect.objectContaining({ code: "bad-input", message: expect.stringMatching(remedy) });
    expect(() => findCycle(initial, next, options)).toThrow(refusal);
    expect(() => stateAfter(initial, next, 1e9, options)).toThrow(refusal);
    expect(() => totalAfter(initial, next, 1e9, options)).toThrow(refusal);
  });

  test.each([
    ["String on an array", [0], ([x]) => [step(x)], String],
    [
      "a Set that never changes",
      { x: 0, walls },
      ({ x }) => ({ x: step(x), walls: new Set(walls) }),
      JSON.stringify,
    ],
    [
      "text that looks like the slip",
      { x: 0 },
      ({ x }) => ({ x: step(x) }),
      ({ x }) => `[object Object]${x}`,
    ],
    [
      "braces, and a total left out",
      { x: 0, sum: 0 },
      ({ x, sum }) => ({ x: step(x), sum: sum + 1 }),
      ({ x }) => `${x}{}`,
    ],
  ])("takes %s", (_, initial, next, key) => {
    expect(findCycle(initial, next, { key, strategy })).toEqual({
      outcome: "loop",
      loopStart: 0,
      loopLength: 5,
    });
  });
});

test("a budget may be a bigint, and one that is refused is shown as one", () => {
  const within = (maxSteps) => findCycle(0, step, { maxSteps });
  expect(within(4n)).toEqual({ outcome: "undecided", steps: 4 });
  expect([within(10n).outcome, within(10n ** 18n).outcome]).toEqual(["loop", "loop"]);
  expect(() => within(-1n)).toThrow("maxSteps is -1n");
});
