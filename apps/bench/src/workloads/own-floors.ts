/** The user's floors, which are listed and read as `orecart score` lists and reads them. */
import { existsSync } from "node:fs";
import { parseFloor } from "@orecart/core";
import { LEGAL_SIDE, LEGAL_SWITCHES } from "@orecart/core/internal";
import { causeOf } from "@orecart/messages";
import { openPuzzle, PuzzleSolver } from "@orecart/puzzles";
import { entryName, solveEntry } from "@orecart/puzzles/entries";
import { DEFAULT_LIMITS, type Entry, Listing } from "@orecart/sources";
import { solved } from "./generated.ts";
import type { Workload } from "./input.ts";

/** Every strategy must walk a floor hundreds of times, the slowest at about ten million steps a second. */
const MAX_STEPS = 10_000_000;

/** One workload within the puzzle's limits, and one beyond them. `skip` is told of each floor that cannot be used. */
export async function ownFloors(
  paths: string[],
  skip: (name: string, reason: string) => void,
): Promise<Workload[]> {
  const legal: Workload = { name: "own", description: "your floors", cases: [] };
  const large: Workload = {
    name: "own-large",
    description: "your floors beyond the puzzle's limits",
    cases: [],
    isLarge: true,
  };
  const solver = new PuzzleSolver((await openPuzzle("cart")).puzzle, { maxSteps: MAX_STEPS });
  for (const path of paths) {
    for (const entry of await entriesIn(path)) {
      try {
        const { rows, cells } = solveEntry(solver, entry, DEFAULT_LIMITS.maxFileSize);
        if (cells.status !== "ok") throw new Error(`runs for more than ${MAX_STEPS} steps, too long to time`);
        const { height, width, switches } = parseFloor(rows);
        const isLegal = Math.max(height, width) <= LEGAL_SIDE && switches <= LEGAL_SWITCHES;
        (isLegal ? legal : large).cases.push(solved({ kind: "floor", rows: [...rows] }));
      } catch (error) {
        skip(entryName(entry), causeOf(error));
      }
    }
  }
  const workloads = [legal, large].filter(({ cases }) => cases.length > 0);
  if (workloads.length === 0) throw new Error(`found no usable floor in ${paths.join(", ")}`);
  return workloads;
}

/** They are sorted by their whole paths, because a saved run knows its workload by the floors in that order. */
async function entriesIn(path: string): Promise<Entry[]> {
  if (!existsSync(path)) throw new Error(`${path} does not exist; expected a file or folder of floors`);
  const entries: Entry[] = [];
  for await (const batch of new Listing([path], { ...DEFAULT_LIMITS, eager: true }).entries())
    entries.push(...batch);
  return entries.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
}
