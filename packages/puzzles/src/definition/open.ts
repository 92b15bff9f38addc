import { existsSync } from "node:fs";
import type { Lazy, Puzzle } from "@orecart/core/puzzle";
import type { Bundle } from "@orecart/loader";
import { causeOf, RunError } from "@orecart/messages";
import { BUILT_IN } from "../built-in.ts";

/** Plain data from which any thread gets the same puzzle: a built-in one's name, or a file's code. */
export type PuzzleSource = string | Bundle;

export type OpenedPuzzle = {
  puzzle: Puzzle;
  source: PuzzleSource;
  /** Changes with the puzzle's code, for resume and merge to compare. */
  identity: string;
};

/** A built-in puzzle by its name, or a user's by its file. */
export async function openPuzzle(given: string = BUILT_IN[0].name): Promise<OpenedPuzzle> {
  const builtIn = BUILT_IN.find(({ name }) => name === given);
  if (builtIn) return { puzzle: builtIn, source: given, identity: given };
  if (!/[./\\]/.test(given) && !existsSync(given)) {
    const names = BUILT_IN.map(({ name }) => name).join(", ");
    throw new RunError("bad-option", `--puzzle is ${given}; expected one of ${names}, or a puzzle's file`);
  }
  try {
    const source = await (await import("@orecart/loader")).bundleFile(given);
    const puzzle = await puzzleFrom(source);
    return {
      puzzle,
      source,
      identity: `${puzzle.name}, from a file with sha256 ${source.digest.slice(0, 32)}`,
    };
  } catch (error) {
    throw new RunError("bad-puzzle", `cannot use the puzzle ${given}: ${causeOf(error)}`);
  }
}

export async function puzzleFrom(source: PuzzleSource): Promise<Puzzle> {
  if (typeof source === "string") return (await openPuzzle(source)).puzzle;
  const [{ runBundle }, { checkDefinition }] = await Promise.all([
    import("@orecart/loader"),
    import("./check.ts"),
  ]);
  return checkDefinition((await runBundle(source)).exported.default);
}

/** The files that a puzzle was read from, which no output may replace. */
export function puzzleFiles({
  source,
}: Pick<OpenedPuzzle, "source">): { flag: string; path: string; staysInput: true }[] {
  return typeof source === "string"
    ? []
    : source.sources.map((path) => ({ flag: "--puzzle", path, staysInput: true }));
}

/** A part of a puzzle's definition, which may be given as a function that loads it. */
export async function loadPart<T>(part: Lazy<T>): Promise<T> {
  return typeof part === "function" ? (part as () => T | Promise<T>)() : part;
}
