import { expect, test } from "vitest";
import { solveCubes } from "../../src/cubes/index.ts";
import { solveDish } from "../../src/dish/index.ts";
import { parseFloor, simulate } from "../../src/index.ts";
import { solveRoute } from "../../src/route/index.ts";
import { tidyGames, tidyGrid } from "../../src/text/index.ts";

test.each([
  ["cart", (text) => simulate(parseFloor(text)), "S*\n.."],
  ["dish", solveDish, ".#\nOO"],
  ["cubes", solveCubes, "Game 1: 3 red\nGame 2: 20 blue"],
  ["route", solveRoute, "12\n34"],
])("the %s solver takes blank lines at the end of its text, and nowhere else", (_, solve, text) => {
  for (const end of ["\n\n", "\r\n\r\n", "\n \n\n"]) expect(solve(text + end)).toEqual(solve(text));
  expect(() => solve(text.replace("\n", "\n\n"))).toThrow(/line 2/);
  expect(() => solve("\n\n")).toThrow(/found no/);
});

test("rich text is named, with what to do", () => {
  expect(() => tidyGrid("{\\rtf1\\ansi\n\\f0 S.*\\\n}", "S.*")).toThrow(/rich text.*plain text/);
});

test.each([
  ["nested JSON", () => tidyGrid("[".repeat(2_100_000) + "]".repeat(2_100_000), "S."), /line 1, column 2/],
  ["quoted cells", () => tidyGrid(`"S"${',"."'.repeat(1_000_001)}`, "S."), /more than 1000000/],
  ["cells", () => tidyGrid(`S${",.".repeat(1_000_001)}`, "S."), /more than 1000000 pieces/],
  ["one game", () => tidyGames(`Game 1:${" 1 red;".repeat(600_000)}`), /more than 1000000 pieces/],
])("a huge line of %s is refused before it is taken apart", (_, read, message) => {
  expect(read).toThrow(message);
});
