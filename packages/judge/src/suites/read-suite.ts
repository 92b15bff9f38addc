import type { Case, Puzzle } from "@orecart/core/puzzle";
import { decodeText } from "@orecart/core/text";
import {
  isSameAnswer,
  isStructured,
  joined,
  makeSuite,
  PLAIN_GROUP,
  type Suite,
  tokensOf,
  type Value,
} from "@orecart/grading";
import { causeOf, RunError, shortened, valueText } from "@orecart/messages";
import { PuzzleSolver, type Solved } from "@orecart/puzzles";
import { entryName, jsonOf, solveEntry } from "@orecart/puzzles/entries";
import type { Entry, Limits as ReadingLimits } from "@orecart/sources";
import { type Input, Listing, nameOf } from "@orecart/sources";
import type { Problem } from "../problem/problem.ts";
import { type PuzzleSuiteOptions, puzzleSuite } from "./puzzle-suite.ts";

/** `suite` is a path, or the objects that its lines would hold. */
export type SuiteSource = ReadingLimits & { suite?: string | readonly object[]; nameEncoding?: string };

/** `passedOver` counts the files that are no cases. */
type Opened = { suite: Suite; warnings: string[]; passedOver?: number };
type Line = Record<"id" | "expected" | "score" | "group" | "weight" | "sample" | "title" | "note", unknown>;

const refuse = (name: string, reason: unknown) =>
  new RunError("cannot-read", `cannot use the suite: ${name}: ${reason}`);

/** Matches the files that go with cases, and are never one themselves. */
const NO_CASE = /(?:^|\/)\.[^/]*$|\.(?:ya?ml|desc|hint|md|png|jpe?g|svg|interaction)$/i;

export async function openSuite(
  { puzzle, problem }: { puzzle: Puzzle; problem?: Problem },
  options: SuiteSource,
  fullSize: boolean,
): Promise<Opened> {
  const { suite } = options;
  if (problem) return packageSuite(problem, suite !== undefined);
  if (suite === undefined) return ownSuite(puzzle, { fullSize });
  if (typeof suite === "string") return readSuite(puzzle, suite, options);
  const bytes = Buffer.from(suite.map((each) => `${JSON.stringify(each)}\n`).join(""));
  return readSuite(puzzle, { name: "suite.jsonl", bytes }, options);
}

async function packageSuite(problem: Problem, hasOther: boolean): Promise<Opened> {
  if (hasOther)
    throw new RunError("bad-option", "--suite does not go with a problem package, which has its own cases");
  try {
    return { suite: (await import("../problem/problem-suite.ts")).problemSuite(problem), warnings: [] };
  } catch (error) {
    throw new RunError("bad-puzzle", `cannot use the puzzle ${problem.path}: ${causeOf(error)}`);
  }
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
async function readSuite(puzzle: Puzzle, input: Input, options: SuiteSource): Promise<Opened> {
  const { maxFileSize, maxZipSize, maxExpansion, maxDepth, nameEncoding } = options;
  const listing = new Listing([input], {
    maxFileSize,
    maxZipSize,
    maxExpansion,
    maxDepth,
    nameEncoding,
    eager: true,
  });
  const solver = new PuzzleSolver(puzzle);
  const cases: Case[] = [];
  const ids = new Set<string>();
  const claims = new Map<string, unknown>();
  const weights = new Map<string, number>();
  const all: Entry[] = [];
  for await (const entries of listing.entries()) for (const entry of entries) all.push(entry);
  // Beside pairs of .in and .ans, no other whole file is a case.
  const hasPairs = all.some(({ name }) => name.endsWith(".in"));
  const isUsed = ({ kind, name }: Entry) =>
    kind === "line" || (hasPairs ? /\.(?:in|ans)$/.test(name) : !NO_CASE.test(name));
  const used = all.filter((entry) => isUsed(entry) || (entry.kind === "fault" && !NO_CASE.test(entry.name)));
  for (const entry of used) {
    if (entry.kind === "bytes" && entry.name.endsWith(".ans")) {
      claims.set(entry.name.replace(/\.ans$/, ".in"), readAnswer(entry.name, entry.bytes));
      continue;
    }
    // The cases of an array have no file to be named after.
    const place =
      typeof input === "string" ? entryName(entry) : entryName(entry).slice(input.name.length + 1);
    const { rows, cells } = solveCase(solver, entry, maxFileSize);
    const line = (jsonOf(entry) ?? {}) as Partial<Line>;
    const ownId =
      entry.kind === "line" && line.id !== undefined ? entryName(entry).slice(entry.name.length + 1) : place;
    cases.push({
      // Two files of one suite may use the same id.
      id: ids.has(ownId) ? place : ownId,
      rows,
      group: groupOf(place, line, weights),
      sample: line.sample === true,
      title: textOf(place, line, "title"),
      note: textOf(place, line, "note"),
    });
    ids.add(ownId);
    const claim = line.expected ?? line.score;
    if (claim !== undefined)
      checkClaim(
        place,
        claim,
        puzzle.answers.map((name) => cells[name] as Value),
        puzzle,
      );
  }
  if (cases.length === 0) throw refuse(nameOf(input), "found no cases");

  // A teacher's cases may be too few, or too much alike, to learn from.
  const samples = puzzle.cases || puzzle.generate ? (await ownSuite(puzzle)).suite.samples : undefined;
  // Contests keep the cases that everyone may see in a folder named sample.
  const isSecret = (id: string) => !/(?:^|\/)sample\/[^/]*\.in$/.test(id);
  const suite = makeSuite(puzzle, cases, { weights: Object.fromEntries(weights), samples, isSecret });
  for (const each of suite.cases) {
    each.sample = !each.isSecret;
    if (claims.has(each.id)) checkClaim(each.id, claims.get(each.id), each.expected, puzzle);
  }
  return { suite, warnings: [], passedOver: all.length - used.length };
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

function textOf(place: string, line: Partial<Line>, key: "title" | "note"): string | undefined {
  const text = line[key] ?? "";
  if (typeof text === "string") return text || undefined;
  throw refuse(place, `its ${key} is ${shortened(JSON.stringify(text), 40)}; expected text`);
}

function readAnswer(name: string, bytes: Uint8Array): string {
  try {
    return decodeText(bytes);
  } catch (error) {
    throw refuse(name, causeOf(error));
  }
}

/** A puzzle with `accepts` has many right answers, so a claim need not be the one that `solve` gives. */
function checkClaim(id: string, claim: unknown, right: Value[], { tolerance, accepts }: Puzzle): void {
  const isOneValue = right.length === 1 && isStructured(right[0]);
  const text = isOneValue ? valueText(claim) : [claim].flat().map(valueText).join(" ");
  if (accepts || isSameAnswer(text, isOneValue ? right[0] : joined(right), tolerance)) return;
  const given = shortened(tokensOf(text).join(" "), 40);
  throw refuse(id, `its answer is given as ${given}, but by the rules it is ${joined(right)}`);
}
