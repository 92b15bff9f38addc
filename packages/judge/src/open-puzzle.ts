import { causeOf, RunError } from "@orecart/messages";
import { isProblemPackage, type OpenedPuzzle, openPuzzle } from "@orecart/puzzles";
import { type Problem, puzzleOf } from "./problem/problem.ts";

export type JudgedPuzzle = OpenedPuzzle & {
  /** Set for a problem package. `source` is then only its path. */
  problem?: Problem;
  /** Lets go of what a package in an archive has open. */
  close?(): void;
};

/** Opens any puzzle, or a problem package. */
export async function openForJudging(given: string | undefined): Promise<JudgedPuzzle> {
  if (given === undefined || !isProblemPackage(given)) return openPuzzle(given);
  try {
    const { problem, close } = await (await import("./problem/open-problem.ts")).openProblem(given);
    const identity = `a package with sha256 ${problem.digest.slice(0, 32)}`;
    return {
      puzzle: puzzleOf(problem),
      source: problem.path,
      identity,
      files: [problem.path],
      problem,
      close,
    };
  } catch (error) {
    throw new RunError("bad-puzzle", `cannot use the puzzle ${given}: ${causeOf(error)}`);
  }
}
