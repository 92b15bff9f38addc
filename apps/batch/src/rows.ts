/** The rows that the functions `score` and `judge` yield. */

type Json = number | string | boolean | null | readonly Json[] | { readonly [key: string]: Json };

type Numbers<Name extends string> = Record<Name, number | null>;

/** Each built-in puzzle's own columns. */
export type Columns = {
  cart: Numbers<"score" | "ore" | "steps" | "loop_start" | "loop_length">;
  dish: Numbers<"part1" | "part2" | "loop_start" | "loop_length">;
  cubes: Numbers<"part1" | "part2">;
  route: Numbers<"part1" | "part2">;
};

/** A line of `--format jsonl`. */
export type ScoreRow<Puzzle extends string = "cart"> = {
  file: string;
  status: "ok" | "invalid" | "unreadable" | "undecided";
  message: string | null;
  /** These two come with `expect`. */
  expected?: number | string | null;
  match?: "yes" | "no" | "unlisted" | "missing";
  /** These two come with `with`. */
  cause?: string | null;
  digest?: string | null;
} & (Puzzle extends keyof Columns ? Columns[Puzzle] : Record<string, Json>);

/** A line of `judge --format jsonl`. */
export type Grade = {
  submission: string;
  learner: string;
  learner_id: string | null;
  verdict:
    | "accepted"
    | "wrong-answer"
    | "time-limit"
    | "memory-limit"
    | "runtime-error"
    | "compile-error"
    | "no-submission"
    | "judge-error";
  passed: number;
  total: number;
  mistake: string | null;
  counterexample: string[] | null;
  expected: number | string | null;
  got: number | string | null;
  suite: string;
  message: string | null;
  /** This comes with `points`, as does a key for each group of cases. A solution that is left to look at has none. */
  points?: number | null;
  /** This comes with `due`. */
  late?: "yes" | "no" | null;
  /** These two come with a site's records. Wrong solutions that give the same answers share a `behaviour`. */
  time?: string | null;
  behaviour?: string | null;
  /** This comes with `cases`, and lists each one that was run. Only a sample has `expected`, `got` and `output`. */
  cases?: {
    id: string;
    group: string;
    verdict: Grade["verdict"];
    ms: number;
    expected?: number | string;
    got?: number | string | null;
    output?: string;
  }[];
  /** These two come with `expect`. */
  claimed?: string | null;
  match?: "yes" | "no" | "unlisted" | "missing";
};
