/** Inputs for whole solvers, from nothing but a puzzle's definition. */

import type { Puzzle, Rows } from "@orecart/core/puzzle";
import { causeOf } from "@orecart/messages";
import { PuzzleSolver } from "@orecart/puzzles";
import { answerText } from "../measure/answer-text.ts";
import { warn } from "../output/terminal.ts";
import type { Case, Workload } from "./input.ts";

/** Small inputs come in numbers, or the processor would learn their branches. */
const CHARACTERS = 40_000;
const INPUTS = { fewest: 4, most: 256 };
const SWEEP_SHARES = [1 / 8, 1 / 4, 1 / 2];
const SMALLEST_SIDE = 2;

const sizeOf = (rows: Rows) => rows.reduce((sum, row) => sum + row.length, 0);

/** Answers are compared as text, as the judge compares them. */
export function puzzleCase({ answers }: Puzzle, rows: Rows, values: unknown[]): Case {
  const expected = Object.fromEntries(answers.map((name, index) => [name, answerText(values[index])]));
  return { input: { kind: "puzzle", rows }, expected, length: sizeOf(rows) };
}

/** Seeds count up. An input that the puzzle's own solver leaves undecided is left out. */
function generatedCases(puzzle: Puzzle, seed: number, count: number, size = {}): Case[] {
  const solver = new PuzzleSolver(puzzle);
  return Array.from(
    { length: count },
    (_, index) => puzzle.generate?.({ ...size, seed: seed + index }) ?? [],
  ).flatMap((rows) => {
    const { cells } = solver.solveRows(rows);
    return cells.status === "ok"
      ? [
          puzzleCase(
            puzzle,
            rows,
            puzzle.answers.map((name) => cells[name]),
          ),
        ]
      : [];
  });
}

/** The full size, then a sweep up to it. A puzzle that cannot generate is timed on its suite. */
export function puzzleWorkloads(puzzle: Puzzle, suite: Case[], seed: number): Workload[] {
  const { name, squares } = puzzle;
  const rows = puzzle.generate?.({ seed });
  if (!rows) return [{ name, description: "the puzzle's suite", cases: suite }];
  const fullSize = sizeOf(rows);
  const count = Math.max(INPUTS.fewest, Math.min(INPUTS.most, Math.floor(CHARACTERS / fullSize)));
  const shapeOf = (rows: Rows) => (squares ? `${rows.length} × ${rows[0].length}` : `${rows.length} lines`);
  const cases = generatedCases(puzzle, seed, count);
  if (cases.length === 0) throw new Error(`the puzzle ${name} solved none of the inputs that it generated`);

  const sweep = new Map<number, Workload>();
  for (const share of SWEEP_SHARES) {
    const scaled = (side: number) => Math.max(SMALLEST_SIDE, Math.round(side * share));
    const shape = { height: scaled(rows.length), width: squares ? scaled(rows[0].length) : undefined };
    try {
      const small = puzzle.generate?.({ ...shape, seed }) as Rows;
      const size = sizeOf(small);
      const cases = size < fullSize ? generatedCases(puzzle, seed, count, shape) : [];
      if (cases.length === 0) continue;
      sweep.set(small.length, {
        name: `${name}-${small.length}`,
        description: shapeOf(small),
        cases,
        sweep: { name, size },
      });
    } catch (error) {
      warn(`the sweep leaves out a height of ${shape.height}: ${causeOf(error)}`);
    }
  }
  return [{ name, description: `the full size, ${shapeOf(rows)}`, cases, fullSize }, ...sweep.values()];
}
