import type { Tidied } from "../text/tidied.ts";
import type { Answer, Lazy, Rows } from "./answer.ts";
import type { Drawing } from "./drawing.ts";
import type { Judging } from "./judging.ts";

/** A flag of the puzzle's own. The option `maxSteps` is the flag `--max-steps`. */
export type PuzzleOption<Value = unknown> = {
  description: string;
  /**
   * Turns the flag's text into a plain JSON value, or throws an Error that says what was expected. A flag without
   * `parse` takes no value.
   */
  parse?(text: string): Value;
  /** What the help calls the value. */
  value?: string;
  /** Set this for a flag that never changes an answer, such as a step limit. The judge then still names mistakes. */
  keepsAnswers?: boolean;
};

/** For a puzzle whose input is run step by step: what summaries and reports say of the runs. */
export type Runs = {
  /**
   * Maps each way in which a run can end to the words that follow its number of steps, as in `{ leave: "to leave"
   * }`.
   */
  endings: Record<string, string>;
  /** What is counted, as a sentence. */
  note: string;
  of(answer: Answer): { ending: string; steps: number };
};

export type Puzzle<Options = Record<string, unknown>> = Judging & {
  name: string;
  /** The names of the answers, each of which gets a column. These are what `--expect` and the judge compare. */
  answers: readonly string[];
  /** Solves one input, and throws an OrecartError if it is bad. `options` holds only the options that were given. */
  solve(rows: Rows, options: Partial<Options>): Answer;

  /** The heading of the puzzle's page, and the rules in Markdown. */
  title?: string;
  statement?: Lazy<string>;
  /** What one input is called. */
  noun?: string;
  /** Further columns, after the answers. */
  columns?: readonly string[];
  options?: { [Name in keyof Options]: PuzzleOption<Options[Name]> };
  /** Throws an Error if the options do not go together. */
  check?(options: Partial<Options>): void;

  /** Declares that an input is a rectangle made of these characters. */
  squares?: string;
  /** Finds the rows in untidy text, as people send it. It is for a puzzle whose input is not a grid. */
  tidy?(text: string): Tidied;
  /** Set this if `solve` refuses everything but clean rows. The rows are then neither checked nor tidied first. */
  checksRows?: boolean;
  /**
   * Solves a clean file straight from its bytes, and must give what `solve` would give for its rows. For any other
   * file, an archive included, it must return undefined, and the file is then read as usual. The bytes are valid
   * only during the call.
   */
  solveBytes?(bytes: Uint8Array, options: Partial<Options>): Answer | undefined;
  /** Whether tidy text that another puzzle refused looks like this one's. */
  resembles?(text: string): boolean;

  /** Makes a random input. The same options must give the same rows. */
  generate?(options: { seed: number; kind?: string; height?: number; width?: number }): string[];
  /** The values of `generate --kind`. */
  kinds?: readonly string[];

  runs?: Runs;
  drawing?: Lazy<Drawing<Options>>;
};

/** What `solve` gets for each flag: what its `parse` returns, or a boolean if it has none. */
type OptionsOf<Parsed, Flags> = {
  [Name in keyof Parsed]: Name extends keyof Flags
    ? "parse" extends keyof Flags[Name]
      ? Parsed[Name]
      : boolean
    : Parsed[Name];
};

type KeysOf<Union> = Union extends unknown ? keyof Union : never;

/** Each name in `answers` must be a key of what `solve` returns, if the names are known to the compiler. */
type AmongKeys<Name, Solved> = string extends Name
  ? unknown
  : [Name] extends [KeysOf<Solved>]
    ? unknown
    : { solveDoesNotReturn: Exclude<Name, KeysOf<Solved>> };

/** Gives a definition its types, from its `options` and `solve`. A plain object works as well. */
export function definePuzzle<
  Options = Record<string, unknown>,
  Flags = unknown,
  Name extends string = string,
  Solved extends Answer = Answer,
>(
  puzzle: Omit<Puzzle<NoInfer<OptionsOf<Options, Flags>>>, "answers" | "options" | "solve"> & {
    answers: readonly Name[] & NoInfer<AmongKeys<Name, Solved>>;
    options?: Flags & { [Key in keyof Options]: PuzzleOption<Options[Key]> };
    solve(rows: Rows, options: NoInfer<Partial<OptionsOf<Options, Flags>>>): Solved;
  },
): Puzzle<OptionsOf<Options, Flags>> {
  return puzzle as Puzzle<OptionsOf<Options, Flags>>;
}
