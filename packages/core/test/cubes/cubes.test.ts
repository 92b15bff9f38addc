import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { generateCubes, parseGames, solveCubes } from "../../src/cubes/index.ts";
import { scanGames } from "../../src/cubes/scan.ts";
import { readCases } from "../cases.ts";
import { thrownBy } from "../thrown.ts";

const USUAL_BAG = { red: 12, green: 13, blue: 14 };

/** The rules in whole-number arithmetic, trusting the input. */
function literal(rows, bag = USUAL_BAG) {
  let part1 = 0n;
  let part2 = 0n;
  for (const row of rows) {
    const most = (colour) =>
      Math.max(
        0,
        ...[...row.matchAll(new RegExp(`(\\d+) *${colour}`, "gi"))].map(([, count]) => Number(count)),
      );
    if (Object.keys(bag).every((colour) => most(colour) <= bag[colour])) part1 += BigInt(row.match(/\d+/)[0]);
    part2 += BigInt(most("red")) * BigInt(most("green")) * BigInt(most("blue"));
  }
  return { part1: Number(part1), part2: Number(part2) };
}

const count = fc.oneof(
  { arbitrary: fc.nat(20), weight: 60 },
  { arbitrary: fc.nat(110), weight: 10 },
  fc.nat(20_000),
);
const draw = fc
  .tuple(fc.shuffledSubarray(["red", "green", "blue"], { minLength: 1 }), fc.tuple(count, count, count))
  .map(([colours, counts]) => colours.map((colour, index) => `${counts[index]} ${colour}`).join(", "));
const game = fc.record({
  id: fc.oneof(fc.nat(200), fc.nat(2 ** 31 - 1)),
  draws: fc.array(draw, { minLength: 1, maxLength: 4 }),
});
const gameLists = fc
  .tuple(fc.uniqueArray(game, { minLength: 1, maxLength: 5, selector: ({ id }) => id }), fc.boolean())
  .map(([games, isSorted]) => (isSorted ? games.toSorted((a, b) => a.id - b.id) : games))
  .map((games) => games.map(({ id, draws }) => `Game ${id}: ${draws.join("; ")}`));

describe("solveCubes", () => {
  // Among them: an id that is not the line number.
  it.each(readCases("cubes"))("knows $id", ({ rows, part1, part2 }) => {
    for (const input of [rows, rows.join("\n"), `${rows.join("\r\n")}\r\n`]) {
      expect(solveCubes(input)).toEqual({ part1, part2 });
    }
  });

  it("agrees with the literal rules for any bag", () => {
    const property = fc.property(
      gameLists,
      fc.record({ red: count, green: count, blue: count }),
      (rows, bag) => {
        expect(solveCubes(rows.join("\n"), { bag })).toEqual(literal(rows, bag));
      },
    );
    fc.assert(property, { seed: 2, numRuns: 500 });
  });

  it("accepts a text with one slip exactly when the full parser does", () => {
    const slip = fc.constantFrom("", ..." 09/:;,\n\r\0Ggerdbluné", "\u0164", ", 1 red", "\nGame 3: 1 red");
    const property = fc.property(gameLists, fc.nat(), fc.nat(2), slip, (rows, place, removed, added) => {
      const clean = rows.join("\n");
      const at = place % (clean.length + 1);
      const text = clean.slice(0, at) + added + clean.slice(at + removed);
      try {
        parseGames(text);
      } catch (error) {
        expect(thrownBy(() => solveCubes(text)).message).toBe(error.message);
        return;
      }
      expect(solveCubes(text)).toEqual(literal(text.trimEnd().split("\n")));
    });
    fc.assert(property, { seed: 3, numRuns: 5000 });
  });

  it("scans every count below 100 of every colour without the full parser", () => {
    for (let cubes = 0; cubes < 100; cubes++) {
      const row = `Game 5: ${cubes} red, ${cubes} green, ${cubes} blue`;
      expect(scanGames(row, USUAL_BAG)).toEqual(literal([row]));
    }
  });

  it("reads more text than its kept buffer holds, and nothing left from an earlier call", () => {
    const rows = generateCubes({ seed: 1, games: 12_000 });
    expect(solveCubes(rows)).toEqual(literal(rows));
    solveCubes("Game 1: 3 green");
    expect(thrownBy(() => solveCubes("Game 1: 3 gre")).code).toBe("syntax");
  });

  it("notices an id repeated across the seam of two pieces", () => {
    // Each line takes 32 bytes, so the first piece ends after 2^15 of them.
    const rows = Array.from({ length: 2 ** 15 }, (_, index) => `Game ${1e7 + index}: 12 red, 13 green`);
    const error = thrownBy(() => solveCubes([...rows, rows.at(-1)]));
    expect(error.line).toBe(2 ** 15 + 1);
  });

  it("keeps sums exact up to 2^53 - 1 and refuses larger ones", () => {
    expect(solveCubes("Game 9007199254740991: 1 red").part1).toBe(Number.MAX_SAFE_INTEGER);
    expect(solveCubes("Game 1: 441650591 red, 20394401 green, 1 blue").part2).toBe(Number.MAX_SAFE_INTEGER);
    for (const text of [
      "Game 1: 1 red\nGame 9007199254740991: 1 red",
      "Game 1: 441650591 red, 20394401 green, 1 blue\nGame 2: 1 red, 1 green, 1 blue",
    ]) {
      expect(thrownBy(() => solveCubes(text))).toMatchObject({ code: "overflow", line: 2 });
    }
  });

  it.each([
    ["", "empty", "found no games"],
    ["Gmae 1: 3 red", "syntax", 'line 1, column 1: found "Gmae"; expected "Game"'],
    ["Game 1: 3 pink", "syntax", 'line 1, column 11: found "pink"; expected red, green or blue'],
    ["Game 1: 3 reddish", "syntax", 'line 1, column 11: found "reddish"'],
    ["Game 1: 3 red, blue", "syntax", 'line 1, column 16: found "blue"; expected a count'],
    ["Game 1: -3 red", "syntax", 'line 1, column 9: found "-3"'],
    ["Game 1: ", "syntax", "line 1, column 9: found the end of the line"],
    ["Game 1: 3 red;", "syntax", "line 1, column 15: found the end of the line"],
    ["Game 1: 3 red 4 blue", "syntax", "line 1, column 15: found '4'"],
    ["Game 1: 3 red, 4 red", "duplicate", "line 1, column 18: found red twice"],
    ["Game 1: 3 red\nGame 01: 4 red", "duplicate", "line 2, column 6: found game 1 again, after line 1"],
    ["Game 1: 9007199254740993 red", "overflow", "line 1, column 9"],
    [["Game 1: 3 red", ""], "syntax", "line 2, column 1"],
    [["Game 1: 3 red\nGame 2: 3 red"], "syntax", "line 1, column 14"],
    [["Game 1: 3 red", null], "bad-input", "line 2"],
    [undefined, "bad-input", "found undefined"],
  ])("refuses %j", (input, code, message) => {
    expect(thrownBy(() => solveCubes(input))).toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
  });

  it.each([{ red: 1 }, { ...USUAL_BAG, pink: 1 }, { ...USUAL_BAG, red: -1 }, "red=1"])(
    "refuses the bag %j",
    (bag) => {
      expect(thrownBy(() => solveCubes("Game 1: 1 red", { bag })).code).toBe("bad-option");
    },
  );
});

it("parses each game with its draws and smallest bag, in any case and spacing", () => {
  expect(parseGames("GAME  7 :2 Red ,5 blue;  3 red ")).toEqual([
    {
      id: 7,
      draws: [
        { red: 2, green: 0, blue: 5 },
        { red: 3, green: 0, blue: 0 },
      ],
      smallestBag: { red: 3, green: 0, blue: 5 },
    },
  ]);
});

it("generates the same 100 games of 3 to 6 draws from the same seed", () => {
  const games = parseGames(generateCubes({ seed: 1 }));
  expect(games).toEqual(parseGames(generateCubes({ seed: 1 })));
  expect(games).toHaveLength(100);
  expect(new Set(games.map(({ draws }) => draws.length))).toEqual(new Set([3, 4, 5, 6]));
});
