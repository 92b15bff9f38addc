/** Every whole solver starts from the rows, so each pays for the form of argument that it takes. */

import type { Puzzle, Rows } from "@orecart/core/puzzle";
import type { Suite } from "@orecart/grading";
import { type Bundle, findEntryFunction, type Loaded, runBundle } from "@orecart/loader";
import { type PuzzleSource, puzzleFrom } from "@orecart/puzzles";
import type { Adapter } from "./adapter.ts";
import { answerText } from "./answer-text.ts";
import type { Calling } from "./in-process.ts";
import type { KeptMemory } from "./memory.ts";
import { type ContenderSpec, Failure } from "./protocol.ts";
import { runMeasured } from "./variant.ts";

export async function learnCalling(source: PuzzleSource, bundle: Bundle, suite: Suite): Promise<Calling> {
  const { learnSolver } = await import("./in-process.ts");
  const puzzle = await puzzleFrom(source);
  const calling = await learnSolver(exportsOf(await runBundle(bundle), puzzle), puzzle, suite);
  if (typeof calling === "string") throw new Failure({ status: "wrong", message: calling });
  return calling;
}

export async function loadWholeSolver(
  { puzzle: source, solver }: Extract<ContenderSpec, { puzzle: unknown }>,
  kept: KeptMemory,
): Promise<Adapter> {
  if (!solver) {
    const puzzle = await kept.during(() => puzzleFrom(source));
    return wholeSolver(
      puzzle,
      (rows) => () => puzzle.solve(rows.slice(), {}),
      (answer, name) => answer[name],
    );
  }
  const { solverOf } = await import("./in-process.ts");
  const puzzle = await puzzleFrom(source);
  const solve = solverOf(exportsOf(await runMeasured(solver.bundle, kept), puzzle), solver.calling);
  return wholeSolver(
    puzzle,
    (rows) => () => solve(rows),
    (values, name) => values[puzzle.answers.indexOf(name)],
  );
}

function wholeSolver<T>(
  { answers }: Puzzle,
  jobOf: (rows: Rows) => () => T,
  pick: (returned: T, name: string) => unknown,
): Adapter {
  return {
    job(input) {
      if (input.kind !== "puzzle") throw new Error("a whole solver takes only a puzzle's rows");
      return { run: jobOf(input.rows) };
    },
    wanted: (expected) => expected,
    read: (returned) =>
      Object.fromEntries(answers.map((name) => [name, answerText(pick(returned as T, name))])),
  };
}

/** The puzzle's own function need not be exported. */
function exportsOf(loaded: Loaded, { entry }: Puzzle): Record<string, unknown> {
  const found = entry === undefined ? undefined : findEntryFunction(loaded, [entry]);
  // How a default export is to be called has to be learned.
  return found?.name ? { ...loaded.exported, [found.name]: found.call } : loaded.exported;
}
