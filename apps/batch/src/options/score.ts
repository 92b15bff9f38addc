/** The options of `score` and `show`, in the order of their help. */
import type { Puzzle } from "@orecart/core/puzzle";
import { RunError } from "@orecart/messages";
import {
  type CheckedOptions,
  flagOf,
  inGroup,
  type OptionTable,
  onOrOff,
  text,
} from "@orecart/messages/options";
import { layout, puzzle, READING, RUN } from "./shared.ts";

const split = {
  flag: "--split",
  help: "read a file as several inputs: blocks of rows, a JSON array or a CSV file's column",
  group: "Input:",
  check: onOrOff,
};

export const SCORE_OPTIONS = {
  ...inGroup("Puzzle:", { puzzle }),
  ...RUN,
  split,
  ...inGroup("Output:", {
    with: {
      flag: "--with <columns>",
      help: "add the columns cause (why a row is not ok) and digest (the same for copies), or one of them",
      check: checkAddedColumns,
    },
    expect: {
      flag: "--expect <file>",
      help: "compare with claimed answers or an earlier run",
      check: text,
    },
    report: {
      flag: "--report <file.html>",
      help: "also write a page of totals, charts, problems and replays",
      check: text,
    },
  }),
  ...inGroup("Contest:", {
    leaderboard: {
      flag: "--leaderboard <file.csv>",
      help: "also write a row for each contestant, with their best entry",
      check: text,
    },
    rank: {
      flag: "--rank <column[:asc]>",
      help: "the column that ranks; the largest value wins, or with :asc the smallest",
      check: text,
    },
    layout: { ...layout, help: "how the entries are laid out, instead of detecting it" },
  }),
} satisfies OptionTable;

export const SHOW_OPTIONS = {
  ...inGroup("Output:", {
    svg: { flag: "--svg <file>", help: "also write a picture", check: text },
    html: { flag: "--html <file>", help: "also write a page; a replay, if the puzzle has one", check: text },
  }),
  ...inGroup("Puzzle:", { puzzle }),
  split,
  ...READING,
} satisfies OptionTable;

export type ScoreRunOptions = CheckedOptions<typeof SCORE_OPTIONS>;
export type ShowOptions = CheckedOptions<typeof SHOW_OPTIONS>;

/** A puzzle's options stand among those of `score` and `show`, so they may not have the same names. */
export function requireFreeNames({ name, options = {} }: Puzzle): void {
  const taken = [...Object.keys({ ...SCORE_OPTIONS, ...SHOW_OPTIONS }), "help", "version", "job", "paths"];
  const clash = Object.keys(options).find((option) => taken.includes(option));
  if (!clash) return;
  const reason = `options.${clash} would be ${flagOf(clash)}, which is Orecart's own; choose another name`;
  throw new RunError("bad-puzzle", `cannot use the puzzle ${name}: ${reason}`);
}

/** The columns come in a fixed order, so that a run can be resumed however they were listed. */
function checkAddedColumns(given: string | readonly ("cause" | "digest")[]): string[] {
  const known = ["cause", "digest"];
  const names = String(given)
    .split(",")
    .map((name) => name.trim());
  if (names.every((name) => known.includes(name))) return known.filter((name) => names.includes(name));
  throw new Error("Expected cause, digest or cause,digest.");
}
