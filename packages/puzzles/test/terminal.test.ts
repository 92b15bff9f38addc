import { stripVTControlCharacters } from "node:util";
import { generateFloor } from "@orecart/core";
import { drawInTerminal } from "@orecart/report/view";
import picocolors from "picocolors";
import { expect, test } from "vitest";
import { cart, LATE_LOOP, LONG, TWO_TURNS } from "./floors.ts";

const draw = (view, columns = 80, inColour = false) =>
  drawInTerminal(view, { columns, colors: picocolors.createColors(inColour) });

test("draws the path, the ore taken and the way out", () => {
  expect(`\n${draw(cart(TWO_TURNS))}`).toBe(String.raw`
   /───\   .   .
   │   │
   S───T───@───.──→
   │   │
   \───/   .   .

── path   → way out   @ ore taken

The cart leaves after 9 steps with 1 ore, so the score is 1.
`);
});

test("marks a loop and its start without colour", () => {
  expect(`\n${draw(cart(LATE_LOOP))}`).toBe(String.raw`
   S───\   .
       │
   #══◀/═══#

── path   ══ loop   ◀ loop starts (row 1, column 1)

The cart never leaves: from step 2 it repeats a loop of 2 steps. The score is -1.
`);
});

test.each([
  [["S/"], "↑"],
  [["S\\"], "↓"],
  [["S#"], "←"],
])("shows the way out of %j", (rows, arrow) => {
  expect(draw(cart(rows)).split(arrow)).toHaveLength(3);
});

test("runs the path through the squares of a floor too wide to space out", () => {
  expect(
    draw(cart(["S..*..\\..", "..#...T..", "......T.."].map((row) => row.padEnd(12, "."))), 20),
  ).toContain("S──@──\\.....\n..#...T────→");
});

test("says when a run is undecided", () => {
  expect(draw(cart(LONG, { maxSteps: 1500 }))).toContain(
    "neither left nor repeated a state after 1,500 steps",
  );
});

test("colour changes no character", () => {
  const coloured = draw(cart(LONG), 80, true);
  expect(coloured).toContain("\x1b[");
  expect(stripVTControlCharacters(coloured)).toBe(draw(cart(LONG)));
});

test.each([12, 19, 20, 39, 40, 81, 700])("fits a floor %i wide into 80 columns", (width) => {
  const lines = draw(cart(generateFloor({ seed: 1, kind: "large", height: 9, width }))).split("\n");
  expect(Math.max(...lines.slice(0, -2).map((line) => line.length))).toBeLessThanOrEqual(80);
  expect(lines.slice(0, -4).join("")).toContain("S");
});
