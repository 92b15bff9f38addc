import { expect, test } from "vitest";
import { FLOOR_KINDS, generateFloor, OrecartError, oreRun, parseFloor, simulate } from "../../src/index.ts";

test("text with LF or CRLF is the same floor as its rows", () => {
  for (const input of ["S\\\n.*", "S\\\n.*\n", "S\\\r\n.*\r\n"]) {
    expect(simulate(parseFloor(input))).toEqual({ outcome: "exit", score: 1, ore: 1, steps: 2 });
  }
});

test.each([
  [[], { code: "empty" }],
  [[""], { code: "empty" }],
  [["S..", ".."], { code: "ragged", line: 2, column: 3 }],
  [["S.", ".x"], { code: "unknown-character", line: 2, column: 2 }],
  [["S\u012e"], { code: "unknown-character", line: 1, column: 2 }],
  [["..", ".."], { code: "no-start" }],
  [["S.", ".S"], { code: "many-starts", line: 2, column: 2 }],
  [[`S${".".repeat(100)}S`], { code: "many-starts", line: 1, column: 102 }],
  [["S".repeat(129)], { code: "many-starts", line: 1, column: 2 }],
  [["S.", 7], { code: "bad-input", line: 2 }],
  [null, { code: "bad-input" }],
  [Array(8193).fill(".".repeat(8192)), { code: "too-large" }],
])("refuses bad floor %#", (rows, fault) => {
  for (const read of [parseFloor, oreRun]) {
    expect(() => read(rows)).toThrow(OrecartError);
    expect(() => read(rows)).toThrow(expect.objectContaining(fault));
  }
});

test("an error says where, what was found and what was expected", () => {
  expect(() => parseFloor("S.\n.x")).toThrow("line 2, column 2: found 'x'; expected one of S . * # / \\ T");
});

test("strict holds a floor to the puzzle's limits", () => {
  const strict = (rows) => () => parseFloor(rows, { strict: true });
  expect(strict(["STTTTTT....."])().switches).toBe(6);
  expect(strict(["STTTTTTT"])).toThrow(expect.objectContaining({ code: "too-many-switches", column: 8 }));
  expect(strict(["S............"])).toThrow(expect.objectContaining({ code: "too-large", column: 13 }));
  expect(strict(["S", ...Array(12).fill(".")])).toThrow(
    expect.objectContaining({ code: "too-large", line: 13 }),
  );
});

test("a floor knows its size, start and switches", () => {
  const { height, width, switches, start } = parseFloor(["T".repeat(200), `.S${"T".repeat(198)}`]);
  expect([height, width, switches, start]).toEqual([2, 200, 398, { row: 1, col: 1, heading: "east" }]);
});

test.each(FLOOR_KINDS)("%s floors are valid, of any shape, and fixed by their seed", (kind) => {
  expect(generateFloor({ seed: 5, kind })).toEqual(generateFloor({ seed: 5, kind }));
  expect(generateFloor({ seed: 5, kind })).not.toEqual(generateFloor({ seed: 6, kind }));
  const strict = kind !== "switch-heavy" && kind !== "large";
  for (let seed = 0; seed < 144; seed++) {
    const [height, width] = [1 + (seed % 12), 1 + Math.floor(seed / 12)];
    const floor = parseFloor(generateFloor({ seed, kind, height, width }), { strict });
    expect([floor.height, floor.width]).toEqual([height, width]);
  }
});
