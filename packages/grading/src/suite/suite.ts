import type { Case, Puzzle, Rows } from "@orecart/core/puzzle";
import { valueText } from "@orecart/messages";
import { originOf } from "@orecart/puzzles/parts";
import { digestOfJson } from "../digest.ts";
import { type Question, questionOf, sizeOf } from "./question.ts";
import type { ScoreTree } from "./score-tree.ts";

export type SuiteCase = Question & Omit<Case, "rows"> & { group: string };

export type Group = {
  name: string;
  weight: number;
};

export type Suite = {
  /** A digest of the cases' rows, in their order. */
  id: string;
  /** The names of the answers. */
  answers: readonly string[];
  cases: SuiteCase[];
  /** The groups that have at least one case. */
  groups: Group[];
  /** A problem package's own rules, which then say what each group earns. */
  scoring?: ScoreTree;
  /** A digest of the groups and of the weights that were given for them, which `id` does not cover. */
  grouping: string;
  /** The inputs from which a solution's protocol is learned. They are graded only if they are cases too. */
  samples: Question[];
};

/** The group of a case that names none. */
export const PLAIN_GROUP = "cases";

export type MakeSuiteOptions = {
  weights?: Readonly<Record<string, number>>;
  /** Whether a group with no given weight weighs as much as its number of cases, instead of 1. */
  weighsByCases?: boolean;
  /** The samples to use if no case is marked as one. Without them, the most distinctive cases are picked. */
  samples?: Question[];
  /** Whether a case that is not marked as a sample is to be kept from learners. By default none is. */
  isSecret?(id: string): boolean;
};

/**
 * Builds a suite, taking the answers from the puzzle and never from a file. It throws an Error that names any case
 * that the puzzle cannot answer.
 */
export function makeSuite(puzzle: Puzzle, given: readonly Case[], options: MakeSuiteOptions = {}): Suite {
  const { weights = puzzle.weights ?? {} } = options;
  const cases = given.map(({ id, rows, group = PLAIN_GROUP, sample, title, note }): SuiteCase => {
    try {
      return {
        id,
        ...questionOf(puzzle, rows),
        group,
        sample,
        title,
        note,
        isSecret: !sample && options.isSecret?.(id),
      };
    } catch (error) {
      throw new Error(`the case ${id}: ${(error as Error).message}`);
    }
  });
  const used = new Set(cases.map(({ group }) => group));
  const names = new Set([...Object.keys(weights).filter((name) => used.has(name)), ...used]);
  const weighed = (otherwise: (name: string) => number) =>
    [...names].map((name) => ({
      name,
      weight: Object.hasOwn(weights, name) ? weights[name] : otherwise(name),
    }));
  const caseCount = (name: string) => cases.filter(({ group }) => group === name).length;
  const declared = weighed(() => 1);
  return {
    id: idOf(
      cases.map(({ rows }) => rows),
      originOf(puzzle).rules,
    ),
    answers: puzzle.answers,
    cases,
    groups: options.weighsByCases ? weighed(caseCount) : declared,
    grouping: digestOfJson([declared, cases.map(({ group }) => group)]).slice(0, 8),
    samples: samplesToLearnFrom(cases, options.samples),
  };
}

/** The letter keeps a spreadsheet from reading an id such as 12e45678 as a number. */
function idOf(inputs: Rows[], rules: string | undefined): string {
  return `s${digestOfJson(rules === undefined ? inputs : [inputs, rules]).slice(0, 11)}`;
}

/** The most samples that are picked. */
const SAMPLES = 4;
/** An answer below this is not distinctive, because such numbers turn up in any output as labels and counts. */
const LEAST_DISTINCTIVE = 10;

/**
 * The marked samples, if there are any. Those that were written for people may have answers such as 1, which turn up in
 * any output. They give way to better cases of the same suite, if those are no secret.
 */
function samplesToLearnFrom(cases: readonly SuiteCase[], own: Question[] | undefined): Question[] {
  const marked = cases.filter(({ sample }) => sample);
  if (marked.some(isDistinctive)) return marked;
  const better = own ?? pickSamples(cases);
  const isPublicCase = ({ rows, isSecret }: Question) =>
    !isSecret && cases.some((each) => each.rows.join("\n") === rows.join("\n"));
  return marked.length === 0 || better.every(isPublicCase) ? better : marked;
}

function isDistinctive({ rows, expected }: Question): boolean {
  return (
    new Set(expected).size === expected.length &&
    expected.every(
      (value) => !(Number(value) < LEAST_DISTINCTIVE) && value !== rows.length && value !== rows[0].length,
    )
  );
}

/** The smallest cases whose answers are unlike each other and unlike the numbers that a solution prints anyway. */
function pickSamples(cases: readonly Question[]): Question[] {
  const bySize = cases.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  const isPositive = ({ expected }: Question) => expected.every((value) => !(Number(value) <= 0));
  const samples: Question[] = [];
  for (const question of [
    ...bySize.filter(isDistinctive),
    ...bySize.filter(isPositive).reverse(),
    ...bySize,
  ]) {
    const isNew = samples.every(({ expected }) =>
      expected.every((value, at) => valueText(value) !== valueText(question.expected[at])),
    );
    if (isNew && samples.length < SAMPLES) samples.push(question);
  }
  return samples;
}
