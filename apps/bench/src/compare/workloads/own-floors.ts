import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { OrecartError, parseFloor, simulate } from "@orecart/core";
import { LEGAL_SIDE, LEGAL_SWITCHES, SQUARES, tryJson } from "@orecart/core/internal";
import { decodeText, tidyGrid } from "@orecart/core/text";
import type { Workload } from "./input.ts";
import { solved } from "./reference.ts";

const MAX_FILE_BYTES = 2 ** 26;
/** Every strategy must walk a floor hundreds of times, the slowest at about ten million steps a second. */
const MAX_STEPS = 10_000_000;

type Skip = (name: string, reason: string) => void;

/** The user's floors, as one workload within the puzzle's limits and one beyond them. */
export function ownFloors(paths: string[], skip: Skip): Workload[] {
  const legal: Workload = { name: "own", description: "your floors", cases: [] };
  const large: Workload = {
    name: "own-large",
    description: "your floors beyond the puzzle's limits",
    cases: [],
    isLarge: true,
  };
  for (const path of paths) {
    if (!statSync(path, { throwIfNoEntry: false }))
      throw new Error(`${path} does not exist; expected a file or folder of floors`);
    for (const file of filesUnder(path)) {
      attempt(file, skip, () => {
        for (const [name, text] of textsIn(file)) {
          attempt(name, skip, () => {
            if (name !== file && tryJson(text) === undefined) {
              throw new Error('found a line that is not JSON; expected ["…"] or {"rows": ["…"]}');
            }
            const { rows, isLegal } = readFloor(text);
            (isLegal ? legal : large).cases.push(solved({ kind: "floor", rows }));
          });
        }
      });
    }
  }
  const workloads = [legal, large].filter(({ cases }) => cases.length > 0);
  if (workloads.length === 0) throw new Error(`found no usable floor in ${paths.join(", ")}`);
  return workloads;
}

function attempt(name: string, skip: Skip, work: () => void): void {
  try {
    work();
  } catch (error) {
    skip(name, (error as Error).message);
  }
}

function filesUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(path, entry.name)) : [join(path, entry.name)]))
    .sort();
}

function textsIn(file: string): [name: string, text: string][] {
  const stats = statSync(file);
  if (!stats.isFile()) throw new Error("not a regular file");
  if (stats.size > MAX_FILE_BYTES)
    throw new Error(`found ${stats.size} bytes; expected at most ${MAX_FILE_BYTES}`);
  const text = decodeText(readFileSync(file));
  if (!/\.jsonl$/i.test(file)) return [[file, text]];
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, index) => (line.trim() ? [[`${file}#${index + 1}`, line]] : []));
}

function readFloor(text: string): { rows: string[]; isLegal: boolean } {
  const { rows, locate } = tidyGrid(text, SQUARES);
  try {
    const floor = parseFloor(rows);
    if (simulate(floor, { maxSteps: MAX_STEPS }).outcome === "undecided") {
      throw new Error(`runs for more than ${MAX_STEPS} steps, too long to time`);
    }
    return {
      rows,
      isLegal: Math.max(floor.height, floor.width) <= LEGAL_SIDE && floor.switches <= LEGAL_SWITCHES,
    };
  } catch (error) {
    throw error instanceof OrecartError ? locate(error) : error;
  }
}
