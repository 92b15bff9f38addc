/** The options of `merge`, `generate`, `suite`, `publish` and `hunt`, in the order of their help. */
import { LEGAL_SIDE } from "@orecart/core/internal";
import {
  type CheckedOptions,
  type OptionTable,
  oneOf,
  onOrOff,
  text,
  whole,
} from "@orecart/messages/options";
import { GRADEBOOK, JUDGE_OPTIONS } from "./judge.ts";
import { puzzle, quiet, READING, workers } from "./shared.ts";

export const MERGE_OPTIONS = {
  out: { flag: "-o, --out <file>", help: "write here instead of to standard output", check: text },
  expect: {
    flag: "--expect <file>",
    help: "compare with this file instead of the one the shards were given",
    check: text,
  },
  quiet: { ...quiet, help: "print no summary" },
  ...GRADEBOOK,
} satisfies OptionTable;

export const GENERATE_OPTIONS = {
  count: { flag: "-n, --count <n>", help: "how many", check: whole(1, 1e9), required: true },
  out: {
    flag: "-o, --out <path>",
    help: "a folder, or a .zip, .tar, .tar.gz, .tgz or .jsonl file; - prints JSON Lines",
    check: text,
    required: true,
  },
  puzzle,
  seed: { flag: "--seed <n>", help: "the same seed gives the same bytes", check: whole(0), default: 1 },
  // The command gives the help, which lists the chosen puzzle's kinds.
  kind: { flag: "--kind <name>", check: text },
  height: { flag: "--height <n>", help: "rows, instead of the kind's own", check: whole(1) },
  width: { flag: "--width <n>", help: "columns, instead of the kind's own", check: whole(1) },
  quiet,
} satisfies OptionTable;

export const SUITE_OPTIONS = {
  puzzle,
  out: {
    flag: "-o, --out <path>",
    help: "a .jsonl file, or a folder for .in and .ans pairs (default: JSON Lines on standard output)",
    check: text,
  },
  seed: {
    flag: "--seed <n>",
    help: "search for a new suite, which for the cart takes a minute or two",
    check: whole(0),
  },
  suite: {
    ...JUDGE_OPTIONS.suite,
    group: undefined,
    help: "write these cases, in place of the puzzle's own",
  },
  quiet: { ...quiet, help: "print no summary" },
  ...READING,
} satisfies OptionTable;

export const PUBLISH_OPTIONS = {
  out: {
    flag: "-o, --out <folder>",
    help: "write index.html, starters/ and samples/ here",
    check: text,
    required: true,
  },
  puzzle,
  suite: { ...JUDGE_OPTIONS.suite, group: undefined },
  reveal: {
    flag: "--reveal",
    help: "put the solver, the known mistakes and every case in the page, for practice",
    check: onOrOff,
  },
  quiet: { ...quiet, help: "print no summary" },
  ...READING,
} satisfies OptionTable;

export const HUNT_OPTIONS = {
  goal: {
    flag: "--goal <goal>",
    help: "the most steps before leaving, or the longest loop",
    ...oneOf(["exit", "loop"]),
    default: "exit",
  },
  seconds: {
    flag: "--seconds <n>",
    help: "how long to search (default: 30, unless --rounds is given)",
    check: whole(1, 2_000_000),
  },
  rounds: {
    flag: "--rounds <n>",
    help: "stop after this many searches; the floor then depends only on the seed",
    check: whole(1),
  },
  seed: { flag: "--seed <n>", help: "seeds the search", check: whole(0), default: 1 },
  height: { flag: "--height <n>", help: "rows", check: whole(1, LEGAL_SIDE), default: LEGAL_SIDE },
  width: { flag: "--width <n>", help: "columns", check: whole(1, LEGAL_SIDE), default: LEGAL_SIDE },
  workers: { ...workers, help: "threads to use" },
  quiet,
} satisfies OptionTable;

export type MergeOptions = CheckedOptions<typeof MERGE_OPTIONS>;
export type GenerateOptions = CheckedOptions<typeof GENERATE_OPTIONS>;
export type SuiteOptions = CheckedOptions<typeof SUITE_OPTIONS>;
export type PublishOptions = CheckedOptions<typeof PUBLISH_OPTIONS>;
export type HuntOptions = CheckedOptions<typeof HUNT_OPTIONS>;
