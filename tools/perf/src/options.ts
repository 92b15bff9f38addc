import { type CheckedOptions, type OptionTable, oneOf, text, whole } from "@orecart/messages/options";

export const GROUPS = ["library", "start", "folder", "archives", "expect", "workers", "scale"] as const;
export type Group = (typeof GROUPS)[number];

const rounds = { flag: "--rounds <N>", help: "turns that each side takes", check: whole(2, 1000) };

export const TARGETS_OPTIONS = {
  count: { flag: "--count <N>", help: "floors in each container", check: whole(1, 1e7), default: 100_000 },
  rounds: { ...rounds, default: 7 },
  dir: { flag: "--dir <DIR>", help: "keep the generated inputs here, and use them again", check: text },
  orecart: {
    flag: "--orecart <cli.js>",
    help: "the command to measure, instead of this checkout's",
    check: text,
  },
} satisfies OptionTable;

export const JUDGING_OPTIONS = {
  submissions: {
    flag: "--submissions <N>",
    help: "the size of the class; each takes about 2 seconds a round",
    check: whole(2, 9999),
    default: 200,
  },
  rounds: { ...rounds, default: 3 },
  python: {
    flag: "--python <form>",
    help: "instead, time 30 Python solutions to the cart under --runtime native",
    ...oneOf(["function", "script"]),
  },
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
