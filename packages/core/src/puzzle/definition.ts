import type { Tidied } from "../text/tidied.ts";
import type { Answer, Rows } from "./answer.ts";
import type { Drawing } from "./drawing.ts";
import type { Judging } from "./judging.ts";
import type { Lazy } from "./lazy.ts";

/** A flag of the puzzle's own. The option `maxSteps` is the flag `--max-steps`. */
export type PuzzleOption<Value = unknown> = {
  description: string;
  /** Gives plain JSON, or throws an Error that says what was expected. Without it the flag takes no value. */
  parse?(text: string): Value;
  /** What the help calls the value. */
  value?: string;
};

/** For a puzzle whose input is run step by step: what summaries and reports say of the runs. */
export type Runs = {
  /** Each way to end, and the words that follow its number of steps: `{ leave: "to leave" }`. */
  endings: Record<string, string>;
  /** What is counted, as a sentence. */
  note: string;
  of(answer: Answer): { ending: string; steps: number };
};

export type Puzzle<Options = Record<string, unknown>> = Judging & {
  name: string;
  /** A column each. These are what `--expect` and the judge compare. */
  answers: readonly string[];
  /** Throws an OrecartError on bad input. `options` holds those that were given. */
  solve(rows: Rows, options: Partial<Options>): Answer;

  /** What one input is called. */
  noun?: string;
  /** Further columns, after the answers. */
  columns?: readonly string[];
  options?: { [Name in keyof Options]: PuzzleOption<Options[Name]> };
  /** Throws an Error if the options do not go together. */
  check?(options: Partial<Options>): void;

  /** Makes the input a rectangle of these characters. */
  squares?: string;
  /** The rows in text as people send it, for an input that is no grid. */
  tidy?(text: string): Tidied;
  /** Promises that `solve` refuses all but clean rows, which are then neither checked nor tidied first. */
  checksRows?: boolean;
  /**
   * A short cut for a clean file: what `solve` would give for its rows, or undefined to have it read as usual, which
   * is the answer for anything else, an archive included. The bytes are valid only during the call.
   */
  solveBytes?(bytes: Uint8Array, options: Partial<Options>): Answer | undefined;
  /** Whether tidy text that another puzzle refused looks like this one's. */
  resembles?(text: string): boolean;

  /** The same options must give the same rows. */
  generate?(options: { seed: number; kind?: string; height?: number; width?: number }): string[];
  /** The values of `generate --kind`. */
  kinds?: readonly string[];

  runs?: Runs;
  drawing?: Lazy<Drawing<Options>>;
};

/** Gives a definition its types. A plain object works as well. */
export function definePuzzle<Options = Record<string, unknown>>(puzzle: Puzzle<Options>): Puzzle<Options> {
  return puzzle;
}
