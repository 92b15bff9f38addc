import { createHash } from "node:crypto";
import type { Case, Puzzle, Rows } from "@orecart/core/puzzle";
import { type Question, questionOf } from "./question.ts";
import { pickSamples } from "./samples.ts";

export type SuiteCase = Question & { id: string; group: string; sample?: boolean };
export type Group = { name: string; weight: number };

export type Suite = {
  /** A digest of the cases' rows, in their order. */
  id: string;
  /** The names of the answers. */
  answers: readonly string[];
  cases: SuiteCase[];
  /** Those that have a case. */
  groups: Group[];
  /** What a solution's way of talking is learned from. They count only if they are cases too. */
  samples: Question[];
};

/** The group of a case that names none. */
export const PLAIN_GROUP = "cases";

export type SuiteOptions = {
  weights?: Readonly<Record<string, number>>;
  /** For cases of which none is marked as a sample. Without these, the most telling cases are taken. */
  samples?: Question[];
};

/** The answers always come from the puzzle, never from a file. A case that has none is an Error that names it. */
export function makeSuite(puzzle: Puzzle, given: readonly Case[], options: SuiteOptions = {}): Suite {
  const { weights = puzzle.weights ?? {} } = options;
  const cases = given.map(({ id, rows, group = PLAIN_GROUP, sample }): SuiteCase => {
    try {
      return { id, ...questionOf(puzzle, rows), group, sample };
    } catch (error) {
      throw new Error(`the case ${id}: ${(error as Error).message}`);
    }
  });
  const used = new Set(cases.map(({ group }) => group));
  const names = new Set([...Object.keys(weights).filter((name) => used.has(name)), ...used]);
  const marked = cases.filter(({ sample }) => sample);
  return {
    id: idOf(cases.map(({ rows }) => rows)),
    answers: puzzle.answers,
    cases,
    groups: [...names].map((name) => ({ name, weight: Object.hasOwn(weights, name) ? weights[name] : 1 })),
    samples: marked.length > 0 ? marked : (options.samples ?? pickSamples(cases)),
  };
}

/** The letter keeps a spreadsheet from reading an id such as 12e45678 as a number. */
function idOf(inputs: Rows[]): string {
  return `s${createHash("sha256").update(JSON.stringify(inputs)).digest("hex").slice(0, 11)}`;
}
