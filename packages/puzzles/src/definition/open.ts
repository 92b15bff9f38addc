import { existsSync, statSync } from "node:fs";
import type { Puzzle } from "@orecart/core/puzzle";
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
  /** The files that it was read from. */
  files: string[];
  /** The puzzle's own flags, if they are built into `puzzle`. `source` gives it without them. */
  options?: Record<string, unknown>;
};

export const ARCHIVE_ENDING = /\.(?:kpp|zip|tar|tgz|tar\.\w+|7z|rar)$/i;

/** A puzzle that is given as a folder or an archive can only be a problem package, which the judge opens. */
export function isProblemPackage(given: string): boolean {
  if (BUILT_IN.some(({ name }) => name === given)) return false;
  return ARCHIVE_ENDING.test(given) || (existsSync(given) && statSync(given).isDirectory());
}

/** A built-in puzzle by its name, or a user's by its file. */
export async function openPuzzle(given: string = BUILT_IN[0].name): Promise<OpenedPuzzle> {
  const builtIn = BUILT_IN.find(({ name }) => name === given);
  if (builtIn) return { puzzle: builtIn, source: given, identity: given, files: [] };
  if (!/[./\\]/.test(given) && !existsSync(given)) {
    const names = BUILT_IN.map(({ name }) => name).join(", ");
    throw new RunError(
      "bad-option",
      `--puzzle is ${given}; expected one of ${names}, a puzzle's file, or a problem package`,
    );
  }
  try {
    if (isProblemPackage(given))
      throw new Error("a folder or an archive is a problem package, which only judge, check and audit take");
    const source = await (await import("@orecart/loader")).bundleFile(given);
    const puzzle = await puzzleFrom(source);
    const identity = `${puzzle.name}, from a file with sha256 ${source.digest.slice(0, 32)}`;
    return { puzzle, source, identity, files: source.sources };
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
export function puzzleFiles({ files }: OpenedPuzzle): { flag: string; path: string; staysInput: true }[] {
  return files.map((path) => ({ flag: "--puzzle", path, staysInput: true }));
}
