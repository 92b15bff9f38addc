import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CART_STRATEGIES, generateFloor, parseFloor, simulate } from "../../src/index.ts";
import { readCases } from "../cases.ts";
import { floorsWithStart } from "./arbitrary.ts";
import { literalRun } from "./literal.ts";

const needsPacking = (strategy) => strategy === "bitmap" || strategy === "step-bound";

describe.each(CART_STRATEGIES)("%s", (strategy) => {
  const isQuick = (floor) => !needsPacking(strategy) || floor.switches <= 10;

  test("gives every known answer", () => {
    for (const { id, rows, ...expected } of readCases("cart")) {
      const floor = parseFloor(rows);
      if (isQuick(floor)) expect(simulate(floor, { strategy }), id).toEqual(expected);
    }
  });

  test("agrees with the literal rules, and is decided exactly within the budget", () => {
    fc.assert(
      fc.property(floorsWithStart, ({ rows, start }) => {
        const floor = parseFloor(rows);
        fc.pre(isQuick(floor));
        const run = (maxSteps) => simulate(floor, { strategy, start, maxSteps });
        const expected = literalRun(rows, { start, maxSteps: 300 });
        expect(run(300)).toEqual(expected);
        if (expected.outcome === "undecided") return;
        const needed = expected.steps ?? expected.loopStart + expected.loopLength;
        expect(run(needed)).toEqual(expected);
        if (needed > 0) expect(run(needed - 1)).toEqual({ outcome: "undecided", steps: needed - 1 });
      }),
      { seed: 2, numRuns: 400 },
    );
  });
});

const large = Array.from({ length: 30 }, (_, seed) =>
  parseFloor(generateFloor({ seed, kind: seed % 2 ? "large" : "switch-heavy", height: 40, width: 60 })),
);

test.each(CART_STRATEGIES.filter((name) => !needsPacking(name)))(
  "%s agrees on hundreds of switches",
  (strategy) => {
    const other = strategy === "brent" ? "auto" : "brent";
    for (const floor of large) {
      expect(simulate(floor, { strategy, maxSteps: 3e4 })).toEqual(
        simulate(floor, { strategy: other, maxSteps: 3e4 }),
      );
    }
  },
);

test.each(CART_STRATEGIES.filter(needsPacking))(
  "%s says that hundreds of switches do not fit",
  (strategy) => {
    expect(() => simulate(large[0], { strategy })).toThrow(
      expect.objectContaining({
        code: "does-not-fit",
        message: expect.stringContaining(`${strategy} cannot fit`),
      }),
    );
  },
);
