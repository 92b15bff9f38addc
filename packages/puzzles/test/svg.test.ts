import { drawSvg } from "@orecart/report/view";
import { expect, test } from "vitest";
import { BUILT_IN, illustratorOf } from "../src/index.ts";
import { cart, LATE_LOOP, LONG, TWO_TURNS } from "./floors.ts";

const PLAIN = {
  name: "plain",
  answers: ["n"],
  squares: ".#",
  solve: () => ({ n: 1 }),
  generate: () => [".#"],
};

test.each([...BUILT_IN, PLAIN])(
  "the SVG file of $name needs no CSS variable, and styles each of its classes",
  async (definition) => {
    const puzzle = await illustratorOf(definition);
    const rows = definition.generate({ seed: 1 });
    const answer = puzzle.solve(rows);
    const svg = drawSvg("a.txt", { puzzle, rows, answer, view: puzzle.view(rows, answer) });
    expect(svg).not.toMatch(/var\(|dominant-baseline|@media/);
    const classes = [...svg.matchAll(/class="([^"]+)"/g)].flatMap(([, names]) => names.split(" "));
    const [style] = svg.match(/<style>.*<\/style>/s);
    for (const name of new Set(classes)) expect(style).toContain(`.${name}`);
  },
);

test.each([
  ["a short run as a line", TWO_TURNS, ["path", "taken", "way-out"], "heat"],
  ["a loop with its start", LATE_LOOP, ["loop", "loop-start"], "way-out"],
  ["a long run as a heat map", LONG, ["heat", "way-out"], "loop"],
])("draws %s", (_, rows, present, absent) => {
  const { body } = cart(rows).view.picture("full").panels[0];
  for (const name of present) expect(body.text).toContain(`class="${name}"`);
  expect(body.text).not.toContain(`class="${absent}"`);
});

test("a name stays text, even one that looks like a colour", () => {
  const svg = drawSvg("<var(--ink)>\0\ud800", cart(["S"]));
  expect(svg.split("&#60;var(--ink)&#62;\\x00\\ud800")).toHaveLength(3);
});
