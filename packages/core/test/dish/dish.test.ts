import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { findCycle } from "../../src/cycles/index.ts";
import { generateDish, load, solveDish, spin, tilt } from "../../src/dish/index.ts";
import * as rocks from "../../src/dish/rocks.ts";
import { dishSpins, readDish } from "../../src/internal.ts";
import { readCases } from "../cases.ts";
import { rectangles } from "../rectangles.ts";
import { thrownBy } from "../thrown.ts";
import { literalHistory, literalLoad, literalSpin, literalTilt } from "./literal.ts";

vi.mock("../../src/dish/rocks.ts", { spy: true });

const cases = readCases("dish");
const example = cases[0].rows;
const dishes = rectangles(14, ["......OO##", "..OOOO#", ".O", ".O##"]);

describe("solveDish", () => {
  // Among them: grids that are not square, 200 × 200, and a last spin on the loop's first state.
  it.each(cases)("knows $id", ({ id: _, rows, ...answer }) => {
    expect(solveDish(rows)).toEqual(answer);
    expect(solveDish(`${rows.join("\r\n")}\r\n`)).toEqual(answer);
  });

  it("agrees with the literal rules for any spins and budget", () => {
    const spinCounts = fc.oneof(fc.nat(40), fc.bigInt(0n, 10n ** 30n));
    const property = fc.property(dishes, spinCounts, fc.nat(40), (rows, spins, maxSteps) => {
      const { loopStart, loopLength, after } = literalHistory(rows);
      const answer = {
        part1: literalLoad(literalTilt(rows, "north")),
        part2: literalLoad(after(spins)),
        ...(loopStart + loopLength <= spins && { loopStart, loopLength }),
      };
      expect(solveDish(rows, { spins })).toStrictEqual(answer);
      const budgeted = () => solveDish(rows, { spins, maxSteps });
      if (spins <= maxSteps || loopStart + loopLength <= maxSteps) expect(budgeted()).toStrictEqual(answer);
      else expect(thrownBy(budgeted).code).toBe("undecided");
    });
    fc.assert(property, { seed: 14, numRuns: 500 });
  });

  it("lands on every state of the loop, the first included, after 10^18 spins and more", () => {
    const { after } = literalHistory(example);
    for (let spins = 10n ** 18n; spins < 10n ** 18n + 7n; spins++) {
      expect(solveDish(example, { spins }).part2).toBe(literalLoad(after(spins)));
    }
  });

  it("never takes an equal hash for a repeat", () => {
    const { id: _, rows, ...answer } = cases.find(({ id }) => id === "100 by 100");
    vi.mocked(rocks.hashRocks).mockClear().mockReturnValue(7);
    expect(solveDish(rows)).toEqual(answer);
    expect(rocks.hashRocks).toHaveBeenCalled();
    vi.mocked(rocks.hashRocks).mockReset();
  });

  it("counts runs and loads past 16 and 32 bits", () => {
    const load = (100_000 * 100_001) / 2;
    expect(solveDish([...Array(100_000).fill("O"), "."])).toMatchObject({
      part1: load + 100_000,
      part2: load,
    });
  });

  it("is undecided one spin short of the loop", () => {
    const { rows } = cases.find(({ id }) => id === "200 by 200");
    expect(solveDish(rows, { maxSteps: 3358 }).loopLength).toBe(3108);
    expect(thrownBy(() => solveDish(rows, { maxSteps: 3357 })).code).toBe("undecided");
  });

  it.each([
    ["", { code: "empty" }],
    ["O.\n.0", { code: "unknown-character", line: 2, column: 2 }],
    ["O\u014f", { code: "unknown-character", line: 1, column: 2 }],
    ["O.\n.", { code: "ragged", line: 2, column: 2 }],
    [["O", 5], { code: "bad-input", line: 2 }],
    [null, { code: "bad-input" }],
    [Array(2049).fill(".".repeat(2048)), { code: "too-large" }],
  ])("refuses bad input %#", (input, error) => {
    expect(thrownBy(() => solveDish(input))).toMatchObject(error);
  });

  it.each([-1, 1.5, -1n, "3", Number.NaN, Infinity])("refuses %s spins", (spins) => {
    const error = thrownBy(() => solveDish("O", { spins }));
    expect(error).toMatchObject({ code: "bad-option", message: expect.stringMatching(/^spins is/) });
  });
});

describe("tilt, spin and load", () => {
  it("agree with the literal rules", () => {
    const property = fc.property(
      dishes,
      fc.constantFrom("north", "west", "south", "east"),
      (rows, direction) => {
        expect(tilt(rows, direction)).toEqual(literalTilt(rows, direction));
        expect(spin(rows)).toEqual(literalSpin(rows));
        expect(load(rows)).toBe(literalLoad(rows));
      },
    );
    fc.assert(property, { seed: 14, numRuns: 300 });
  });

  it("refuse an unknown direction", () => {
    expect(thrownBy(() => tilt("O.", "up")).code).toBe("bad-option");
  });
});

it.each(["hash-set", "floyd", "brent", "nivasch"])(
  "spins are pure, so %s finds the same loop",
  (strategy) => {
    const { rows, loopStart, loopLength } = cases.find(({ id }) => id === "33 by 65");
    const { initial, next, hash, equals } = dishSpins(readDish(rows));
    expect(findCycle(initial, next, { hash, equals, strategy })).toEqual({
      outcome: "loop",
      loopStart,
      loopLength,
    });
  },
);

it("generates the same dish from the same seed, with the usual mix", () => {
  const rows = generateDish({ seed: 1, height: 80, width: 125 });
  expect(rows).toEqual(generateDish({ seed: 1, height: 80, width: 125 }));
  expect(rows).not.toEqual(generateDish({ seed: 2, height: 80, width: 125 }));
  expect([rows.length, rows[0].length]).toEqual([80, 125]);
  expect(rows.join("").split("O").length / 10_000).toBeCloseTo(0.2, 1);
});
