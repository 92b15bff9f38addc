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
  /** A digest of the groups and of the weights that were given for them. The id says nothing of those. */
  grouping: string;
  /** What a solution's protocol is learned from. They count only if they are cases too. */
  samples: Question[];
};

/** The group of a case that names none. */
export const PLAIN_GROUP = "cases";

export type SuiteOptions = {
  weights?: Readonly<Record<string, number>>;
  /** Whether a group without a weight counts for as much as it has cases, and not for 1. */
  weighsByCases?: boolean;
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
  const weighed = (otherwise: (name: string) => number) =>
    [...names].map((name) => ({
      name,
      weight: Object.hasOwn(weights, name) ? weights[name] : otherwise(name),
    }));
  const caseCount = (name: string) => cases.filter(({ group }) => group === name).length;
  const declared = weighed(() => 1);
  return {
    id: idOf(cases.map(({ rows }) => rows)),
    answers: puzzle.answers,
    cases,
    groups: options.weighsByCases ? weighed(caseCount) : declared,
    grouping: digestOf([declared, cases.map(({ group }) => group)]).slice(0, 8),
    samples: marked.length > 0 ? marked : (options.samples ?? pickSamples(cases)),
  };
}

/** The letter keeps a spreadsheet from reading an id such as 12e45678 as a number. */
function idOf(inputs: Rows[]): string {
  return `s${digestOf(inputs).slice(0, 11)}`;
}

const digestOf = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("hex");
