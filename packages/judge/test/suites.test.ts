import { mistakenValues, nameMistake } from "@orecart/grading";
import { puzzleSuite } from "@orecart/judge";
import { expect, test } from "vitest";
import { flawedDish } from "../../puzzles/src/dish/flawed-dish.ts";
import { flawedRoute } from "../../puzzles/src/route/flawed-route.ts";
import { cubes, dish, grade, route } from "./judging.ts";

test.each([
  ["dish", dish, "s9d777b0e7e2"],
  ["cubes", cubes, "sc7f14eb2bca"],
  ["route", route, "s942aac93956"],
])("%s keeps its suite, which catches each mistake and tells it from the others", async (_, puzzle, id) => {
  const { suite, warnings } = await puzzleSuite(puzzle);
  const [mistakes, grading] = [await puzzle.mistakes(), await puzzle.grading()];
  expect([suite.id, warnings, suite.samples.length]).toEqual([id, [], 4]);
  expect(suite.cases.every(({ rows }) => grading.isFair?.(rows) ?? true)).toBe(true);
  expect(new Set(mistakes.map((mistake) => mistake.id)).size).toBeGreaterThanOrEqual(8);
  for (const mistake of mistakes) {
    const trials = suite.cases.map(({ rows, expected }) => {
      const got = mistakenValues(puzzle, mistake, rows).map((value) => value?.toString());
      return { rows, expected, got, right: got.map((value, at) => value === String(expected[at])) };
    });
    const failed = trials.find(({ right }) => right.includes(false));
    expect(nameMistake(trials, failed, { puzzle, grading, mistakes })?.id).toBe(mistake.id);
  }
});

test.each([
  ["dish", dish, flawedDish],
  ["route", route, flawedRoute],
])(
  "without flaws, the model of a learner's %s agrees with the solver, on a private suite",
  async (_, puzzle, model) => {
    for (const { rows, expected } of (await puzzleSuite(puzzle, { seed: 2 })).suite.cases) {
      expect(Object.values(model(rows, {}))).toEqual(expected);
    }
  },
);

const count = (rows, square) => rows.join("").split(square).length - 1;
const walls = {
  name: "walls",
  answers: ["walls"],
  entry: "countWalls",
  squares: ".#",
  solve: (rows) => ({ walls: count(rows, "#") }),
  generate: ({ seed, height, width }) =>
    Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, col) => "..#"[((seed >> (col % 20)) + row) % 3]).join(""),
    ),
  mistakes: [
    {
      id: "capped",
      name: "it stops at 3",
      advice: "Go on.",
      solve: (rows) => ({ walls: Math.min(3, count(rows, "#")) }),
    },
    { id: "harmless", name: "nothing", advice: "None.", solve: (rows) => ({ walls: count(rows, "#") }) },
  ],
};

test("from generate alone, a suite is searched out that catches each mistake or warns of it", async () => {
  const { suite, warnings } = await puzzleSuite(walls);
  expect(warnings).toEqual([expect.stringContaining("harmless")]);
  expect(suite.cases[0]).toMatchObject({ group: "mistakes", expected: [4] });
  expect(suite.groups.map(({ weight }) => weight)).toEqual([1, 12, 12]);
  expect((await puzzleSuite(walls)).suite.id).toBe(suite.id);
  const source = 'const countWalls = (rows) => Math.min(3, rows.join("").split("#").length - 1);';
  expect(await grade(source, { puzzle: walls, suite })).toMatchObject({
    mistake: { id: "capped" },
    failure: { expected: 4, got: "3" },
  });
});

test("a puzzle with nothing to make cases from says so", async () => {
  await expect(puzzleSuite({ ...walls, generate: undefined })).rejects.toThrow("neither cases nor generate");
});
