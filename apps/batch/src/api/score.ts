import { openPuzzle } from "@orecart/puzzles";
import { startScore } from "../score/start.ts";
import type { Input, ScoreOptions } from "./options.ts";
import { publicRows } from "./rows.ts";

type Numbers<Name extends string> = Record<Name, number | null>;

/** Each built-in puzzle's own columns. */
type Columns = {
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
} & (Puzzle extends keyof Columns ? Columns[Puzzle] : Record<string, number | string | null>);

/** A puzzle's file may have options of its own. */
type OwnOptions<Puzzle> = Puzzle extends keyof Columns ? unknown : Record<string, unknown>;

/** A row for each input, in order. A bad input is a row; a run that cannot be done throws a `RunError`. */
export function score<Puzzle extends string = "cart">(
  inputs: readonly Input[],
  options: ScoreOptions & { puzzle?: Puzzle } & OwnOptions<NoInfer<Puzzle>> = {} as never,
): AsyncIterable<ScoreRow<Puzzle>> {
  return publicRows(inputs, options.signal, async () =>
    startScore(await openPuzzle(options.puzzle), inputs, options),
  );
}
