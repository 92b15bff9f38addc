import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runDenseSwitches } from "../../src/cart/dense-switches.ts";
import { gridOf, startPose } from "../../src/cart/floor.ts";
import { runManySwitches } from "../../src/cart/many-switches.ts";
import { scratchCopy } from "../../src/cart/scratch.ts";
import { WALKER } from "../../src/cart/track.ts";
import { oreRun, parseFloor, simulate } from "../../src/index.ts";
import { readCases } from "../cases.ts";
import { floors, floorsWithStart } from "./arbitrary.ts";
import { literalRun } from "./literal.ts";

describe("the puzzle's examples and checks", () => {
  test.each([
    ["a straight run collects its ore", ["S.*.*"], 2],
    ["ore in a trap is lost", ["#S*#"], -1],
    ["a switch turns left and then right", ["/\\..", "ST*.", "\\/.."], 1],
    ["mirrors turn the cart", ["S*\\.", "..*.", "**/."], 4],
    ["two buffers trap the cart", ["#S#"], -1],
    ["ore taken on an endless run does not count", ["/S\\", "\\*/"], -1],
    ["each switch keeps its own tally", ["*T.", "ST."], 1],
    ["a corridor used twice is no loop", ["*.S.*#"], 2],
  ])("%s", (_, rows, score) => {
    expect(oreRun(rows)).toBe(score);
  });
});

const direct = (run) => (floor, options) => {
  const grid = gridOf(floor);
  return run(WALKER, scratchCopy(grid), startPose(grid, options?.start), options?.maxSteps ?? 1e8).run;
};

// `auto` gives small floors to one engine, so the others are called directly too.
describe.each([
  ["simulate", simulate],
  ["the graph for many switches", direct(runManySwitches)],
  ["the walk for dense switches", direct(runDenseSwitches)],
])("%s", (_, run) => {
  test("gives every known answer", () => {
    for (const { id, rows, ...expected } of readCases("cart"))
      expect(run(parseFloor(rows)), id).toEqual(expected);
  });

  test("agrees with the literal rules, and is decided exactly within the budget", () => {
    fc.assert(
      fc.property(floorsWithStart, ({ rows, start }) => {
        const floor = parseFloor(rows);
        const expected = literalRun(rows, { start, maxSteps: 600 });
        expect(run(floor, { start, maxSteps: 600 })).toEqual(expected);
        if (expected.outcome === "undecided") return;
        const needed = expected.steps ?? expected.loopStart + expected.loopLength;
        expect(run(floor, { start, maxSteps: needed })).toEqual(expected);
        if (needed === 0) return;
        expect(run(floor, { start, maxSteps: needed - 1 })).toEqual({
          outcome: "undecided",
          steps: needed - 1,
        });
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

test("oreRun gives every known score", () => {
  for (const { id, rows, score } of readCases("cart")) expect(oreRun(rows), id).toBe(score);
});

test("oreRun agrees with the literal rules", () => {
  fc.assert(
    fc.property(floors, (rows) => {
      const { score } = literalRun(rows, { maxSteps: 600 });
      fc.pre(score !== undefined);
      expect(oreRun(rows)).toBe(score);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("a floor is unchanged by a run", () => {
  const floor = parseFloor(["/\\..", "ST*.", "\\/.."]);
  expect([simulate(floor), simulate(floor)]).toEqual(
    Array(2).fill({ outcome: "exit", score: 1, ore: 1, steps: 9 }),
  );
});

test("a floor of 4096 × 4096 is exact", () => {
  const side = 4096;
  const rows = Array.from({ length: side }, (_, row) =>
    row % 2 === 0 ? `\\${"*".repeat(side - 2)}\\` : `/${"*".repeat(side - 2)}/`,
  );
  rows[0] = `S${rows[0].slice(1)}`;
  const ore = side * (side - 2);
  expect(simulate(parseFloor(rows))).toEqual({ outcome: "exit", score: ore, ore, steps: side * side - 1 });
});

test.each([
  [{ maxSteps: -1 }, /maxSteps is -1/],
  [{ maxSteps: Number.NaN }, /maxSteps is NaN/],
  [{ strategy: "guess" }, /strategy is "guess"; expected one of auto/],
  [{ start: { row: 1, col: 0, heading: "east" } }, /start.row is 1/],
  [{ start: { row: 0, col: 1, heading: "east" } }, /on the buffer/],
  [{ start: { row: 0, col: 0, heading: "up" } }, /start.heading/],
])("refuses the options %j", (options, message) => {
  expect(() => simulate(parseFloor("S#"), options)).toThrow(message);
});
