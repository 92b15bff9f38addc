/** Who runs on what, in a race of whole solvers. It knows a puzzle only by its definition. */
import type { Puzzle } from "@orecart/core/puzzle";
import { puzzleSuite, type Suite } from "@orecart/judge/suite";
import { type OpenedPuzzle, openPuzzle } from "@orecart/puzzles";
import { admit, type Exam } from "./admission.ts";
import { type Contender, identifyVariants, numbered } from "./contenders.ts";
import { Heat } from "./heat.ts";
import type { LineUp } from "./line-up.ts";
import type { CompareOptions } from "./options.ts";
import { puzzleCase, puzzleWorkloads } from "./workloads/puzzle-inputs.ts";

const OURS = "ours";

export async function lineUpSolvers(options: CompareOptions): Promise<LineUp> {
  const { peer: commands = [], seed, timeout } = options;
  const opened = await openPuzzle(options.puzzle);
  const { puzzle } = opened;
  const variants = identifyVariants(options.variant ?? [], [OURS, ...commands]);
  const suite = variants.length > 0 || !puzzle.generate ? (await puzzleSuite(puzzle)).suite : undefined;
  const workloads = puzzleWorkloads(puzzle, suite ? casesOf(puzzle, suite) : [], seed);
  const { admitted = [], rejected = [] } = suite ? await admit(variants, examOf(opened, suite), timeout) : {};
  const contenders = [...oursAndPeers(opened, commands), ...admitted];
  const heats = workloads.map(
    (workload) =>
      new Heat(
        workload,
        contenders.map((contender) => ({ contender, samples: [] })),
        timeout,
      ),
  );
  return { heats, rejected, puzzle: puzzle.name };
}

export function oursAndPeers(
  { puzzle, source }: OpenedPuzzle,
  commands: string[],
  fromText = false,
): Contender[] {
  return numbered([OURS, ...commands]).map((contender, index) => ({
    identity: { contender },
    entry:
      index === 0 ? { puzzle: source, fromText } : { peer: commands[index - 1], puzzleName: puzzle.name },
  }));
}

function casesOf(puzzle: Puzzle, { cases }: Suite) {
  return cases.map(({ rows, expected }) => puzzleCase(puzzle, rows, expected));
}

/** The judge's search tries wrong arguments too, so it runs once, in a process that is never timed. */
function examOf({ puzzle, source }: OpenedPuzzle, suite: Suite): Exam {
  const cases = casesOf(puzzle, suite);
  return {
    declared: puzzle.entry ? [puzzle.entry] : [],
    async sit(bundle, process) {
      const entry = {
        puzzle: source,
        solver: { bundle, calling: await process.ask("learn", source, bundle, suite) },
      };
      await process.ask("load", entry);
      await process.ask("take", cases);
      await process.ask("check");
      return { entry, primer: cases[0] };
    },
  };
}
