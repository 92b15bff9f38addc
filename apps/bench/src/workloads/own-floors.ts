/** The user's inputs, which are listed and read as `orecart score` lists and reads them. */
import { existsSync } from "node:fs";
import { parseFloor } from "@orecart/core";
import { LEGAL_SIDE, LEGAL_SWITCHES } from "@orecart/core/internal";
import type { Puzzle } from "@orecart/core/puzzle";
import { causeOf } from "@orecart/messages";
import { openPuzzle, PuzzleSolver } from "@orecart/puzzles";
import { entryName, solveEntry, splittingOf } from "@orecart/puzzles/entries";
import { DEFAULT_LIMITS, type Entry, Listing, type Splitting } from "@orecart/sources";
import { warn } from "../output/terminal.ts";
import { solved } from "./generated.ts";
import type { Workload } from "./input.ts";
import { puzzleCase } from "./puzzle-inputs.ts";

/** Every strategy must walk a floor hundreds of times, the slowest at about ten million steps a second. */
const MAX_STEPS = 10_000_000;

/** `skipped` counts the inputs that could not be used. Each of them gets a warning. */
type OwnInputs = { workloads: Workload[]; skipped: number };

/** One workload within the cart puzzle's limits, and one beyond them. */
export async function ownFloors(paths: string[], isSplit = false): Promise<OwnInputs> {
  const legal: Workload = { name: "own", description: "your floors", cases: [] };
  const large: Workload = {
    name: "own-large",
    description: "your floors beyond the puzzle's limits",
    cases: [],
    isLarge: true,
  };
  const solver = new PuzzleSolver((await openPuzzle("cart")).puzzle, { maxSteps: MAX_STEPS });
  const skipped = await eachSolved(solver, paths, isSplit, ({ rows, cells }) => {
    if (cells.status !== "ok") throw new Error(`runs for more than ${MAX_STEPS} steps, too long to time`);
    const { height, width, switches } = parseFloor(rows);
    const isLegal = Math.max(height, width) <= LEGAL_SIDE && switches <= LEGAL_SWITCHES;
    (isLegal ? legal : large).cases.push(solved({ kind: "floor", rows: [...rows] }));
  });
  return { workloads: usable([legal, large], "floor", paths), skipped };
}

/** The workload for a race of whole solvers. */
export async function ownInputs(puzzle: Puzzle, paths: string[], isSplit = false): Promise<OwnInputs> {
  const own: Workload = { name: "own", description: "your inputs", cases: [] };
  const skipped = await eachSolved(new PuzzleSolver(puzzle), paths, isSplit, ({ rows, cells }) => {
    if (cells.status !== "ok") throw new Error(`the puzzle's own solver leaves it ${cells.status}`);
    const answers = puzzle.answers.map((name) => cells[name]);
    own.cases.push(puzzleCase(puzzle, [...rows], answers));
  });
  return { workloads: usable([own], puzzle.noun ?? "input", paths), skipped };
}

async function eachSolved(
  solver: PuzzleSolver,
  paths: string[],
  isSplit: boolean,
  use: (solution: ReturnType<typeof solveEntry>) => void,
): Promise<number> {
  let skipped = 0;
  for (const path of paths) {
    for (const entry of await entriesIn(path, isSplit ? splittingOf(solver.puzzle) : undefined)) {
      try {
        use(solveEntry(solver, entry, DEFAULT_LIMITS.maxFileSize, !isSplit));
      } catch (error) {
        skipped++;
        warn(`skipped ${entryName(entry)}: ${causeOf(error)}`);
      }
    }
  }
  return skipped;
}

function usable(workloads: Workload[], noun: string, paths: string[]): Workload[] {
  const filled = workloads.filter(({ cases }) => cases.length > 0);
  if (filled.length === 0) throw new Error(`found no usable ${noun} in ${paths.join(", ")}`);
  return filled;
}

/** They are sorted by their whole paths, because a saved run knows its workload by the floors in that order. */
async function entriesIn(path: string, splitting?: Splitting): Promise<Entry[]> {
  if (!existsSync(path)) throw new Error(`${path} does not exist; expected a file or folder of floors`);
  const entries: Entry[] = [];
  for await (const batch of new Listing([path], { ...DEFAULT_LIMITS, eager: true, splitting }).entries())
    entries.push(...batch);
  return entries.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
}
