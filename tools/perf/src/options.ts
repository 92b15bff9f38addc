import { type CheckedOptions, type OptionTable, text, whole } from "@orecart/messages/options";

export const GROUPS = [
  "library",
  "start",
  "folder",
  "archives",
  "expect",
  "workers",
  "scale",
  "builds",
] as const;
export type Group = (typeof GROUPS)[number];

const rounds = { flag: "--rounds <N>", help: "turns that each side takes", check: whole(2, 1000) };

export const TARGETS_OPTIONS = {
  count: { flag: "--count <N>", help: "floors in each container", check: whole(1, 1e7), default: 100_000 },
  rounds: { ...rounds, default: 7 },
  dir: { flag: "--dir <DIR>", help: "keep the generated inputs here, and use them again", check: text },
  against: {
    flag: "--against <cli.js>",
    help: "the other build's command, for the group builds",
    check: text,
  },
  orecart: {
    flag: "--orecart <cli.js>",
    help: "the command to measure, instead of this checkout's",
    check: text,
  },
} satisfies OptionTable;

export const JUDGING_OPTIONS = {
  submissions: {
    flag: "--submissions <N>",
    help: "how many right functions, and how many wrong ones, join the class",
    check: whole(2, 4999),
    default: 20,
  },
  rounds: { ...rounds, default: 3 },
  against: { flag: "--against <cli.js>", help: "the other build's command", check: text, required: true },
} satisfies OptionTable;

export const FUNCTIONS_OPTIONS = {
  rounds: { ...rounds, default: 5 },
  against: {
    flag: "--against <index.js>",
    help: "compare a warm judge() with a repeated call of this other build, instead of with a first call",
    check: text,
  },
} satisfies OptionTable;

export type FunctionsOptions = CheckedOptions<typeof FUNCTIONS_OPTIONS>;
export type TargetsOptions = CheckedOptions<typeof TARGETS_OPTIONS>;
export type JudgingOptions = CheckedOptions<typeof JUDGING_OPTIONS>;
