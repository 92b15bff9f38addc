import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findRoute, generateRoute, solveRoute } from "../../src/route/index.ts";
import { searchLarge } from "../../src/route/large-search.ts";
import { readMap } from "../../src/route/map.ts";
import { pathOf } from "../../src/route/path.ts";
import { readCases } from "../cases.ts";
import { rectangles } from "../rectangles.ts";
import { thrownBy } from "../thrown.ts";
import { literalCost } from "./literal.ts";

const maps = rectangles(14, ["0123456789", "0009", "1999", "0", "12"]);
const runLimits = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.constantFrom(0, 1, 2, 3, 6, 1000, Infinity))
  .map(([minRun, more]) => ({ minRun, maxRun: minRun + more }));

/** Checks a route against the rules, square by square. */
function expectLegal(rows, { cost, path }, { minRun, maxRun }) {
  expect(path[0]).toEqual({ row: 0, col: 0 });
  expect(path.at(-1)).toEqual({ row: rows.length - 1, col: rows[0].length - 1 });
  const names = { "0,1": "E", "1,0": "S", "0,-1": "W", "-1,0": "N" };
  const entered = path.slice(1);
  const moves = entered
    .map(({ row, col }, index) => names[`${row - path[index].row},${col - path[index].col}`] ?? "?")
    .join("");
  expect(moves).not.toMatch(/\?|EW|WE|NS|SN/);
  const runs = moves.match(/(.)\1*/g) ?? [];
  expect(runs.filter((run) => run.length < minRun || run.length > maxRun)).toEqual([]);
  expect(entered.reduce((total, { row, col }) => total + Number(rows[row][col]), 0)).toBe(cost);
}

describe("solveRoute", () => {
  // Among them: maps that are not square, small maps, a goal out of reach and a cost above 999.
  it.each(readCases("route"))("knows $id", ({ rows, part1, part2 }) => {
    expect(solveRoute(rows)).toEqual({ part1, part2 });
    expect(solveRoute(`${rows.join("\r\n")}\r\n`)).toEqual({ part1, part2 });
  });

  it("agrees with the literal rules for any run limits", () => {
    const property = fc.property(maps, runLimits, (rows, limits) => {
      const part1 = literalCost(rows, { minRun: 1, maxRun: 3 });
      expect(solveRoute(rows, limits)).toEqual({ part1, part2: literalCost(rows, limits) });
    });
    fc.assert(property, { seed: 17, numRuns: 800 });
  });

  it("agrees with the literal rules on a long, narrow map with long runs", () => {
    const rows = generateRoute({ seed: 3, height: 25, width: 90 });
    for (const limits of [
      { minRun: 4, maxRun: 10 },
      { minRun: 20, maxRun: 23 },
      { minRun: 2, maxRun: 80 },
    ]) {
      expect(solveRoute(rows, limits).part2).toBe(literalCost(rows, limits));
    }
  });

  it("agrees with the literal rules where runs are long enough to be cut short", () => {
    const row = fc.noBias(fc.string({ unit: fc.constantFrom(..."00119"), minLength: 60, maxLength: 60 }));
    const limits = fc.record({
      minRun: fc.integer({ min: 1, max: 4 }),
      maxRun: fc.integer({ min: 17, max: 60 }),
    });
    const property = fc.property(fc.array(row, { minLength: 2, maxLength: 7 }), limits, (rows, limits) => {
      expect(solveRoute(rows, limits).part2).toBe(literalCost(rows, limits));
    });
    fc.assert(property, { seed: 19, numRuns: 150 });
  });

  it("counts squares and costs past 16 bits", () => {
    expect(solveRoute(Array(200).fill("9".repeat(200)))).toEqual({ part1: 3582, part2: 3582 });
    expect(solveRoute(Array(730).fill("9".repeat(730)))).toEqual({ part1: 13_122, part2: 13_122 });
    expect(solveRoute("9".repeat(70_001), { maxRun: Infinity })).toEqual({ part1: -1, part2: 630_000 });
  });

  it("finds no route when the shortest run is longer than the map", () => {
    expect(solveRoute("11\n11", { minRun: 2 ** 40, maxRun: 2 ** 41 }).part2).toBe(-1);
  });

  it.each([
    ["\n", { code: "empty" }],
    ["12\n3x", { code: "unknown-character", line: 2, column: 2 }],
    ["12\n345", { code: "ragged", line: 2, column: 3 }],
    [7, { code: "bad-input" }],
  ])("refuses %j", (input, error) => {
    expect(thrownBy(() => solveRoute(input))).toMatchObject(error);
  });

  it.each([{ minRun: 0 }, { minRun: 11 }, { maxRun: 3 }, { minRun: 1.5 }, { maxRun: "9" }])(
    "refuses %j",
    (limits) => {
      expect(thrownBy(() => solveRoute("1", limits)).code).toBe("bad-option");
    },
  );
});

describe("findRoute", () => {
  it("gives a legal route of the least cost, or nothing", () => {
    const property = fc.property(maps, runLimits, (rows, limits) => {
      const route = findRoute(rows, limits);
      expect(route?.cost ?? -1).toBe(literalCost(rows, limits));
      if (route) expectLegal(rows, route, limits);
    });
    fc.assert(property, { seed: 18, numRuns: 800 });
  });

  it("stays on the one square of a 1 × 1 map", () => {
    expect(findRoute("5", { minRun: 4, maxRun: 10 })).toEqual({ cost: 0, path: [{ row: 0, col: 0 }] });
  });

  it("needs both limits", () => {
    expect(thrownBy(() => findRoute("5", { minRun: 4 })).code).toBe("bad-option");
    expect(thrownBy(() => findRoute("5")).code).toBe("bad-option");
  });
});

it("the search for large maps gives a legal route of the least cost, or nothing", () => {
  const property = fc.property(maps, runLimits, (rows, limits) => {
    const map = readMap(rows);
    const found = searchLarge(map, limits);
    expect(found?.cost ?? -1).toBe(literalCost(rows, limits));
    if (found) expectLegal(rows, { cost: found.cost, path: pathOf(map, limits, found) }, limits);
  });
  fc.assert(property, { seed: 20, numRuns: 800 });
});

it("generates the same map from the same seed, dear in the middle", () => {
  const rows = generateRoute({ seed: 1 });
  expect(rows).toEqual(generateRoute({ seed: 1 }));
  expect([rows.length, rows[0].length]).toEqual([141, 141]);
  expect(rows[0].slice(0, 5)).toMatch(/^[1-4]+$/);
  expect(rows[70].slice(68, 73)).toMatch(/^[6-9]+$/);
});
