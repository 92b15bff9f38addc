import { existsSync, statSync } from "node:fs";
import type { Lazy, Puzzle } from "@orecart/core/puzzle";
import type { Bundle } from "@orecart/loader";
import { causeOf, RunError } from "@orecart/messages";
import { BUILT_IN } from "../built-in.ts";
import { ARCHIVE_ENDING, type Problem } from "../problem/problem.ts";

/** Plain data from which any thread gets the same puzzle: a built-in one's name, a file's code or a package. */
export type PuzzleSource = string | Bundle | Problem;

export type OpenedPuzzle = {
  puzzle: Puzzle;
  source: PuzzleSource;
  /** Changes with the puzzle's code, for resume and merge to compare. */
  identity: string;
  /** The puzzle's own flags, if they are built into `puzzle`. `source` gives it without them. */
  options?: Record<string, unknown>;
  /** Set for a problem package, which can only be judged. */
  problem?: Problem;
  /** Lets go of what a package in an archive has open. */
  close?(): void;
};

/** A built-in puzzle by its name, or a user's by its file. With `isForJudging`, a problem package will do too. */
export async function openPuzzle(
  given: string = BUILT_IN[0].name,
  { isForJudging = false } = {},
): Promise<OpenedPuzzle> {
  const builtIn = BUILT_IN.find(({ name }) => name === given);
  if (builtIn) return { puzzle: builtIn, source: given, identity: given };
  if (!/[./\\]/.test(given) && !existsSync(given)) {
    const names = BUILT_IN.map(({ name }) => name).join(", ");
    throw new RunError(
      "bad-option",
      `--puzzle is ${given}; expected one of ${names}, a puzzle's file, or a problem package`,
    );
  }
  try {
    if (ARCHIVE_ENDING.test(given) || statSync(given, { throwIfNoEntry: false })?.isDirectory()) {
      if (!isForJudging)
        throw new Error(
          "a folder or an archive is a problem package, which only judge, check and audit take",
        );
      const { problem, close } = await (await import("../problem/open-problem.ts")).openProblem(given);
      const identity = `a package with sha256 ${problem.digest.slice(0, 32)}`;
      return { puzzle: await puzzleFrom(problem), source: problem, identity, problem, close };
    }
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
  if ("cases" in source) {
    // A package has answers for its own cases, and no way to find or draw any other.
    const drawing = { view: () => undefined };
    return {
      name: source.name,
      answers: ["output"],
      exact: true,
      solve: () => ({ status: "undecided" }),
      drawing,
    };
  }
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
  if (typeof source === "string") return [];
  return ("cases" in source ? [source.path] : source.sources).map((path) => ({
    flag: "--puzzle",
    path,
    staysInput: true,
  }));
}

/** A part of a puzzle's definition, which may be given as a function that loads it. */
export async function loadPart<T>(part: Lazy<T>): Promise<T> {
  return typeof part === "function" ? (part as () => T | Promise<T>)() : part;
}
