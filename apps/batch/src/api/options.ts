// The public options: the command's flags in camel case, and `signal`.

/** A path, or bytes that stand for a file of that name. */
export type Input = string | { name: string; bytes: Uint8Array };

/** Bytes, or text such as "64M". */
export type Size = number | string;

export type SharedOptions = {
  /** A built-in puzzle's name, or the path of a puzzle's file. */
  puzzle?: string;
  /** Ends the run. Its `reason` is thrown. */
  signal?: AbortSignal;
  workers?: number;
  include?: string | readonly string[];
  exclude?: string | readonly string[];
  /** Of names that are not UTF-8, such as "shift_jis". */
  nameEncoding?: string;
  maxFileSize?: Size;
  maxZipSize?: Size;
  maxExpansion?: number;
  maxDepth?: number;
  expect?: string;
  report?: string;
  /** Also write the rows to this file, which is replaced only if every row is taken. */
  out?: string;
  format?: "csv" | "jsonl";
  excel?: boolean;
  resume?: boolean;
  shard?: string | { index: number; count: number };
};

export type ScoreOptions = SharedOptions & {
  strict?: boolean;
  strategy?: string;
  maxSteps?: number;
  spins?: number | bigint | string;
  bag?: string | { red: number; green: number; blue: number };
  minRun?: number;
  maxRun?: number;
  /** Also write a row for each contestant to this file. `rank` is a column, with `:asc` if the smallest wins. */
  leaderboard?: string;
  rank?: string;
  layout?: string;
};
