import fc from "fast-check";
import { expect, test } from "vitest";
import { OrecartError, oreRun, parseFloor } from "../../src/index.ts";
import { gridOf, Square } from "../../src/internal.ts";

const SQUARE = {
  S: Square.Rail,
  ".": Square.Rail,
  "*": Square.Ore,
  "#": Square.Buffer,
  "/": Square.Slash,
  "\\": Square.Backslash,
  T: Square.SwitchLeft,
};

// Widths on both sides of where the reader changes, and a narrow floor too tall for the scratch.
const floors = fc
  .record({
    shape: fc.oneof(
      {
        weight: 60,
        arbitrary: fc.tuple(
          fc.integer({ min: 1, max: 4 }),
          fc.constantFrom(1, 2, 3, 7, 8, 12, 62, 63, 64, 65, 130),
        ),
      },
      { weight: 1, arbitrary: fc.constantFrom([16_380, 3], [16_382, 3], [17_000, 4]) },
    ),
    pattern: fc.array(fc.constantFrom(..."TT.*#/\\"), { minLength: 1 }),
    start: fc.nat(),
  })
  .map(({ shape: [height, width], pattern, start }) => {
    const squares = Array.from({ length: height * width }, (_, index) => pattern[index % pattern.length]);
    squares[start % squares.length] = "S";
    return { squares, width };
  });

const rowsOf = (squares, width) =>
  Array.from({ length: squares.length / width }, (_, row) =>
    squares.slice(row * width, (row + 1) * width).join(""),
  );

test("every square, the start and the switches are read, whatever the shape", () => {
  fc.assert(
    fc.property(floors, ({ squares, width }) => {
      const rows = rowsOf(squares, width);
      const floor = parseFloor(rows);
      const border = Array(width + 1).fill(Square.Outside);
      const inside = rows.flatMap((row) => [...[...row].map((square) => SQUARE[square]), Square.Outside]);
      expect(gridOf(floor).squares.join("")).toBe([border, inside, border].flat().join(""));
      expect(floor.switches).toBe(squares.filter((square) => square === "T").length);
      expect(floor.start.row * width + floor.start.col).toBe(squares.indexOf("S"));
    }),
    { seed: 3, numRuns: 600 },
  );
});

test("one wrong character anywhere is refused, even if its low byte is a square", () => {
  const wrong = fc.constantFrom("S", "x", "\0", "\n", "\xae", "\u012e", "\u2e2e", "\u022e", "\ud800");
  fc.assert(
    fc.property(floors, fc.nat(), wrong, ({ squares, width }, pick, character) => {
      const at = pick % squares.length;
      const rows = rowsOf(squares.with(at, squares[at] === character ? "." : character), width);
      expect(() => oreRun(rows)).toThrow(OrecartError);
    }),
    { seed: 3, numRuns: 2000 },
  );
});

test("any number of starts but one is refused, however they share rows", () => {
  const places = fc.uniqueArray(fc.nat(35), { minLength: 2, maxLength: 9 });
  fc.assert(
    fc.property(places, fc.constantFrom(1, 3, 4, 9, 12, 36, 63, 64), (starts, width) => {
      const length = Math.ceil(36 / width) * width;
      const squares = Array.from({ length }, (_, at) => (starts.includes(at) ? "S" : "."));
      const manyStarts = expect.objectContaining({ code: "many-starts" });
      expect(() => parseFloor(rowsOf(squares, width))).toThrow(manyStarts);
      expect(() => oreRun(rowsOf(squares, width))).toThrow(manyStarts);
    }),
    { seed: 3, numRuns: 500 },
  );
});
