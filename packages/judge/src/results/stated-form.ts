/** A form that the teacher has stated. Nothing about a solution is then learned or guessed. */

import type { Puzzle } from "@orecart/core/puzzle";
import { functionSolution, loadFunction, type Solution, type Suite } from "@orecart/grading";
import { entryOf } from "@orecart/puzzles";
import type { Fault, Prepared } from "@orecart/sandbox";
import { definesSolution, functionNameIn, languageOf, type Program } from "@orecart/sandbox/program";
import { dataAmong } from "../protocol/runner.ts";
import { exactSolution } from "./exact-solution.ts";

/** Compiles a program, and disposes of it once the grade is known. */
export type Prepare = (program: Program, entry: number, declared?: string) => Promise<Prepared | Fault>;

/** Says why a file is not in the form. */
export type Refusal = { kind: "wrong-answer"; message: string };

export type StatedForm = {
  solutionOf(program: Program, entry: number, prepare: Prepare): Promise<Solution | Fault | Refusal>;
  /** Whether the rules say which compilers and libraries there are, so that needing another is the solution's fault. */
  hasFixedToolchain?: boolean;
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

/** Only the puzzle's function counts. It is called with the rows, and what it returns is its answer. */
export function functionForm({
  puzzle,
  suite,
  output,
}: {
  puzzle: Puzzle;
  suite: Suite;
  output: number;
}): StatedForm {
  const name = entryOf(puzzle);
  return {
    async solutionOf(program, entry, prepare) {
      const { path } = program.files[entry];
      const language = languageOf(path);
      if (!language?.defines) {
        const message = `--function is given, but the judge cannot call a function in ${language?.name}`;
        return { kind: "judge-error", cause: "no-toolchain", message };
      }
      const prepared = await prepare(program, entry, name);
      if ("kind" in prepared) return prepared;
      const setting = {
        puzzle,
        name,
        own: program.files.map((file) => file.path),
        sample: suite.samples[0].rows,
        output,
      };
      const session = await loadFunction(prepared, setting);
      const { fault } = session.started;
      if (!fault && session.functions.some((each) => each.name === name))
        return functionSolution(prepared, setting, session);
      await session.close();
      const wanted = functionNameIn(language, name);
      const message = `found no function named ${wanted}; only that function counts, and it takes the rows as a list of strings`;
      const isMissing =
        !fault ||
        (fault.kind === "runtime-error" && !definesSolution(program.files[entry].text, name, language));
      return isMissing ? { kind: "wrong-answer", message } : fault;
    },
  };
}
