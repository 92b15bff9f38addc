import type { Answer, Json, Lazy, Rows } from "./answer.ts";

export type Case = {
  id: string;
  rows: Rows;
  group?: string;
  /** Solvers may see a sample. The judge learns from the samples how a script takes its input and gives its answers. */
  sample?: boolean;
  /** A case with a title is a named test on the puzzle's page. */
  title?: string;
  /** Markdown that explains a sample on the puzzle's page. */
  note?: string;
};

/** A mistake as a learner is told it. `name` completes "The likely mistake: …". */
export type NamedMistake = { id: string; name: string; advice: string };

/** A wrong solver. Several may share an id, as ways of making one mistake. */
export type Mistake = NamedMistake & {
  /** It may throw, or leave an answer out, where such a solution would give none. */
  solve(rows: Rows): Answer;
  /** For a mistake that goes wrong in many ways: a solution that fails on just these inputs has made it too. */
  onlyOn?(rows: Rows): boolean;
  /** Takes the place of comparing an observation with what `solve` gives. `source` is the solution's text. */
  matches?(observation: Observation, source: string): boolean;
  /**
   * For a mistake with a number to fit, such as a cap on steps. It is asked only if no mistake matches exactly.
   * In place of true, it may return a test for the inputs that such a solution is sure to fail.
   */
  fits?(observed: readonly Observation[]): boolean | ((rows: Rows) => boolean);
};

/** What a solution gave for each answer, as shown: `3`, `"3"`. `fault` says why there is none. */
export type Observation = {
  rows: Rows;
  got: readonly (string | undefined)[];
  isRight: boolean;
  fault?: "limit" | "error";
};

/** What a puzzle may know better than the judge does. */
export type Grading = {
  /** Whether the original puzzle defines this input. No other is made up for a grade, or names a mistake. */
  isFair?(rows: Rows, options?: Record<string, unknown>): boolean;
  /** Yields smaller inputs to try, and is told whether each still fails. */
  shrink?(rows: Rows): Generator<Rows, void, boolean>;
  /** The cases of a private suite, for `suite --seed`. */
  search?(seed: number): readonly Case[];
  /** Takes the place of comparing the answers with those of each mistake. `source` is the solution's text. */
  nameMistake?(observed: readonly Observation[], source: string): NamedMistake | undefined;
  /** Paragraphs of Markdown that lead a learner to the right answer. */
  walkThrough?(rows: Rows): string[];
  /** Words, a day and a year that mark this puzzle's files in a repository that holds others too. */
  clues?: readonly string[];
};

/** The part of a definition that the judge reads. */
export type Judging = {
  /** A solution's function. With one answer, it returns that answer. Without this, a page and `--function` use `solve`. */
  entry?: string;
  /** Nothing is learned of a solution: its input is on standard input, and all that it prints is its answers. */
  exact?: boolean;
  /** A number in an answer is right if it is off by no more than this, absolutely or relatively. */
  tolerance?: number;
  /**
   * For an input with many right answers. `got` and `expected` are keyed by the answers' names, and `got` holds text.
   * A list, an object or a boolean is its JSON there. `options` holds the puzzle's flags that were given.
   */
  accepts?(
    got: Readonly<Record<string, string>>,
    expected: Readonly<Record<string, Json>>,
    rows: Rows,
    options: Record<string, unknown>,
  ): boolean;
  /** Without them, the judge's suite is made with `generate`. */
  cases?: Lazy<readonly Case[]>;
  /** As large as the real inputs, and so only for the native runtime. */
  fullSizeCases?: Lazy<readonly Case[]>;
  /** Each group's share of the points, in the order shown. A group left out weighs 1. */
  weights?: Readonly<Record<string, number>>;
  mistakes?: Lazy<readonly Mistake[]>;
  grading?: Lazy<Grading>;
};
