import type { Case, Puzzle } from "@orecart/core/puzzle";
import { decodeText } from "@orecart/core/text";
import {
  isSameAnswer,
  joined,
  makeSuite,
  PLAIN_GROUP,
  type PuzzleSuiteOptions,
  puzzleSuite,
  type Suite,
} from "@orecart/judge/suite";
import { causeOf, RunError, shortened } from "@orecart/messages";
import { PuzzleSolver, type Solved } from "@orecart/puzzles";
import { entryName, jsonOf, solveEntry } from "@orecart/puzzles/entries";
import type { Entry } from "@orecart/sources";
import { Listing } from "@orecart/sources";
import type { JudgeRunOptions } from "../options.ts";

type Opened = { suite: Suite; warnings: string[] };
type Line = Record<"expected" | "score" | "group" | "weight" | "sample", unknown>;

const refuse = (name: string, reason: unknown) =>
  new RunError("cannot-read", `cannot use the suite: ${name}: ${reason}`);

export async function openSuite(
  puzzle: Puzzle,
  options: JudgeRunOptions,
  fullSize: boolean,
): Promise<Opened> {
  if (options.suite === undefined) return ownSuite(puzzle, { fullSize });
  return { suite: await readSuite(puzzle, options.suite, options), warnings: [] };
}

/**
 * The suites that have been made, without and with the full-size cases. A built-in puzzle is the same object in every
 * call, so its suite is made once. A user's file gives a new object for each call, which is then let go.
 */
const made = { plain: new WeakMap<Puzzle, Promise<Opened>>(), full: new WeakMap<Puzzle, Promise<Opened>>() };

export async function ownSuite(puzzle: Puzzle, options: PuzzleSuiteOptions = {}): Promise<Opened> {
  const kept = options.seed === undefined ? made[options.fullSize ? "full" : "plain"] : undefined;
  const opening = kept?.get(puzzle) ?? puzzleSuite(puzzle, options);
  kept?.set(puzzle, opening);
  try {
    return await opening;
  } catch (error) {
    kept?.delete(puzzle);
    throw new RunError("bad-puzzle", `cannot make a suite for the puzzle ${puzzle.name}: ${causeOf(error)}`);
  }
}

/** One bad case refuses the whole suite, since every grade would depend on it. */
async function readSuite(puzzle: Puzzle, path: string, options: JudgeRunOptions): Promise<Suite> {
  const { maxFileSize, maxZipSize, maxExpansion, maxDepth, nameEncoding } = options;
  const listing = new Listing([path], {
    maxFileSize,
    maxZipSize,
    maxExpansion,
    maxDepth,
    nameEncoding,
    eager: true,
  });
  const solver = new PuzzleSolver(puzzle);
  const cases: Case[] = [];
  const claims = new Map<string, unknown>();
  const weights = new Map<string, number>();
  for await (const entries of listing.entries()) {
    for (const entry of entries) {
      if (entry.kind === "bytes" && entry.name.endsWith(".ans")) {
        claims.set(entry.name.replace(/\.ans$/, ".in"), readAnswer(entry.name, entry.bytes));
        continue;
      }
      const id = entryName(entry);
      const { rows, cells } = solveCase(solver, entry, maxFileSize);
      const line = (jsonOf(entry) ?? {}) as Partial<Line>;
      cases.push({
        id,
        rows,
        group: groupOf(id, line, weights),
        sample: line.sample === true,
      });
      const claim = line.expected ?? line.score;
      if (claim !== undefined) checkClaim(id, claim, puzzle.answers.map((name) => cells[name]).join(" "));
    }
  }
  if (cases.length === 0) throw refuse(path, "found no cases");

  // A teacher's cases may be too few, or too much alike, to learn from.
  const samples = puzzle.cases || puzzle.generate ? (await ownSuite(puzzle)).suite.samples : undefined;
  const suite = makeSuite(puzzle, cases, { weights: Object.fromEntries(weights), samples });
  for (const { id, expected } of suite.cases)
    if (claims.has(id)) checkClaim(id, claims.get(id), joined(expected));
  return suite;
}

function solveCase(solver: PuzzleSolver, entry: Entry, maxFileSize: number): Solved {
  try {
    const solved = solveEntry(solver, entry, maxFileSize);
    if (solved.cells.status !== "ok") throw new Error(String(solved.cells.message));
    return solved;
  } catch (error) {
    throw refuse(entryName(entry), causeOf(error));
  }
}

/** Notes the line's weight, which is that of its whole group. */
function groupOf(
  id: string,
  { group = PLAIN_GROUP, weight }: Partial<Line>,
  weights: Map<string, number>,
): string {
  if (typeof group !== "string" || group === "")
    throw refuse(id, `its group is ${JSON.stringify(group)}; expected a name`);
  if (weight === undefined) return group;
  if (typeof weight !== "number" || weight < 0)
    throw refuse(id, `its weight is ${JSON.stringify(weight)}; expected a number from 0 up`);
  const earlier = weights.get(group) ?? weight;
  if (earlier !== weight)
    throw refuse(id, `it gives the group ${group} the weight ${weight}, and an earlier line ${earlier}`);
  weights.set(group, weight);
  return group;
}

function readAnswer(name: string, bytes: Uint8Array): string {
  try {
    return decodeText(bytes);
  } catch (error) {
    throw refuse(name, causeOf(error));
  }
}

function checkClaim(id: string, claim: unknown, right: unknown): void {
  const words = (value: unknown) => [value].flat().join(" ").trim().replace(/\s+/g, " ");
  if (isSameAnswer(words(claim), words(right))) return;
  throw refuse(id, `its answer is given as ${shortened(words(claim), 40)}, but by the rules it is ${right}`);
}
