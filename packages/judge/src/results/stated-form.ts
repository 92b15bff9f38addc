/** A form that the teacher has stated. Nothing about a solution is then learned or guessed. */
import type { Puzzle } from "@orecart/core/puzzle";
import type { Solution } from "@orecart/grading";
import type { Fault, Prepared } from "@orecart/sandbox";
import type { Program } from "@orecart/sandbox/program";
import { dataAmong } from "../protocol/runner.ts";
import { exactSolution } from "./exact-solution.ts";

/** Compiles a program, and disposes of it once the grade is known. */
export type Prepare = (program: Program, entry: number) => Promise<Prepared | Fault>;

export type StatedForm = {
  solutionOf(program: Program, entry: number, prepare: Prepare): Promise<Solution | Fault>;
  /** Whether the rules say which libraries there are, so that needing another is the solution's fault. */
  hasFixedLibraries?: boolean;
  /** Ends what it has running for one submission. */
  dispose?(): Promise<void>;
};

/** Each file is run on standard input, and all that it prints is its answers. */
export function exactForm(setting: { puzzle: Puzzle; output: number }): StatedForm {
  return {
    async solutionOf(program, entry, prepare) {
      const prepared = await prepare(program, entry);
      // A learner's own copy of an input must not stand in for ours.
      const own = dataAmong(program.files.map(({ path }) => path));
      return "kind" in prepared ? prepared : exactSolution(prepared, own, setting);
    },
  };
}
