import type { Tidied } from "@orecart/core/text";

/** A flag of `score` that belongs to a puzzle. Its value reaches `solve` under its camel-cased name. */
export type PuzzleFlag = {
  /** As commander takes it, such as `--max-steps <n>`. */
  flag: string;
  description: string;
  /** Gives plain JSON, or throws an Error that says what was expected. */
  parse?(text: string): unknown;
};

/** The cells of a row, in a new object that becomes the row. `status` is `ok` unless it says otherwise. */
export type Answer = Record<string, number | string | undefined>;

/** All that the pipeline knows of a puzzle. `Options` are the values of those of its flags that were given. */
export type Puzzle<Options = Record<string, unknown>> = {
  name: string;
  /** What one input is called: "floor". */
  noun: string;
  /** The columns between `status` and `message`. */
  columns: string[];
  /** Those that --expect compares and the summary spreads out. */
  answers: string[];
  flags: PuzzleFlag[];
  /** Throws an Error if the flags do not go together. */
  check?(options: Options): void;

  /**
   * Solves clean input, and throws an OrecartError for anything else. In a `hurry` it runs on the main thread,
   * on an input of at most a few kilobytes, and returns undefined rather than take more than about a millisecond.
   */
  solve(input: string | readonly string[], options: Options, hurry: boolean): Answer | undefined;
  tidy(text: string): Tidied;
  /** Whether text that another puzzle refused looks like this one's. */
  resembles(text: string): boolean;

  /** The values of `generate --kind`. */
  kinds: readonly string[];
  generate(options: { seed: number; kind?: string; height?: number; width?: number }): string[];
  /** Lines of its own for the summary, from the `ok` rows. */
  summarise?(): { add(row: Answer): void; lines(): string[] };
};
