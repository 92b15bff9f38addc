import { puzzleSuite } from "@orecart/judge";
import { openPuzzle } from "@orecart/puzzles";
import { expect, test } from "vitest";
import { learnSolver, solverOf } from "../src/measure/in-process.ts";

test("a trusted module's functions are learned by the judge's own search", async () => {
  const { puzzle } = await openPuzzle("cubes");
  const { suite } = await puzzleSuite(puzzle);
  const exports = { solve: (text) => Object.values(puzzle.solve(text.split("\n"), {})) };
  const [{ rows, expected }] = suite.cases.slice(-1);
  expect(solverOf(exports, await learnSolver(exports, puzzle, suite))(rows)).toEqual(expected.map(String));
  expect(await learnSolver({ solve: () => 3 }, puzzle, suite)).toContain("solve returned 3");
});
