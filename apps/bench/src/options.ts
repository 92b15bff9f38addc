/** Every option of `orecart-bench`. The help lists them in this order. */
import { existsSync } from "node:fs";
import {
  type CheckedOptions,
  type OptionTable,
  oneOf,
  onOrOff,
  text,
  texts,
  whole,
} from "@orecart/messages/options";

export type Variant = { label?: string; file: string };

/** The options that a race and a comparison of saved runs share. */
export const RESULT_OPTIONS = {
  gate: {
    flag: "--gate <what>",
    help: "steps times nothing, and gates on the exact counts of steps and keys alone",
    ...oneOf(["time", "steps"]),
    default: "time",
  },
  threshold: {
    flag: "--threshold <percent>",
    help: "how much a time or a count may grow before it is a regression",
    check: percentage,
    default: 10,
  },
  json: { flag: "--json <file>", help: "save the results, with raw samples", check: text },
  csv: { flag: "--csv <file>", help: "save the table as CSV", check: text },
  markdown: { flag: "--markdown <file>", help: "save the tables as Markdown", check: text },
  report: {
    flag: "--report <file.html>",
    help: "save a page of charts: times, memory and growth with size",
    check: text,
  },
  svg: { flag: "--svg <file>", help: "save the charts of times alone", check: text },
} satisfies OptionTable;

export const RACE_OPTIONS = {
  strategy: {
    flag: "--strategy <A,B>",
    help: "the strategies to run (default: all)",
    check: list,
    repeatable: true,
  },
  workload: {
    flag: "--workload <A,B|file>",
    help: "the workloads to run (default: all, or five with --quick)",
    check: list,
    repeatable: true,
  },
  floors: {
    flag: "--floors <path>",
    help: "run on your own inputs: a file, a folder, an archive or JSON Lines (repeatable)",
    check: texts,
    repeatable: true,
  },
  split: {
    flag: "--split",
    help: "read a file of --floors as several inputs, as orecart score does",
    check: onOrOff,
  },
  variant: {
    flag: "--variant <[label=]file>",
    help: "enter your own oreRun, findCycle or solver, in TypeScript or JavaScript (repeatable)",
    check: labelled,
    repeatable: true,
  },
  puzzle: {
    flag: "--puzzle <name|file>",
    help: "race whole solvers of this puzzle",
    check: text,
    conflicts: ["strategy", "workload", "large"],
  },
  peer: {
    flag: "--peer <command>",
    help: "with --puzzle, enter another program: see Peers below (repeatable)",
    check: texts,
    repeatable: true,
  },
  large: {
    flag: "--large",
    help: "run oreRun variants on floors beyond the puzzle's limits too",
    check: onOrOff,
  },
  quick: { flag: "--quick", help: "fewer workloads, and fewer and shorter rounds", check: onOrOff },
  rounds: {
    flag: "--rounds <N>",
    help: "fresh processes for each contender and workload",
    check: whole(2, 1000),
  },
  seed: {
    flag: "--seed <N>",
    help: "seeds the inputs and the order of the rounds",
    check: whole(0, 2 ** 32 - 1),
    default: 1,
  },
  timeout: {
    flag: "--timeout <seconds>",
    help: "the longest one pass over a workload may take (default: 5, or 60 with --puzzle)",
    check: whole(1, 86_400),
  },
  coreShare: {
    flag: "--core-share <percent>",
    help: "set aside any timing in which the process had less of a core than this",
    check: whole(0, 99),
    default: 90,
  },
  cpuProf: {
    flag: "--cpu-prof <dir>",
    help: "write profiles for Chrome's DevTools, and print the hottest functions",
    check: text,
  },
  baseline: {
    flag: "--baseline <file>",
    help: "gate every contender against a run saved by --json",
    check: text,
  },
  against: {
    flag: "--against <label>",
    help: "gate the variants against this contender of the same run",
    check: text,
    conflicts: ["baseline"],
  },
  ...RESULT_OPTIONS,
} satisfies OptionTable;

export type ResultOptions = CheckedOptions<typeof RESULT_OPTIONS>;
export type RaceFlags = CheckedOptions<typeof RACE_OPTIONS>;
/** The default of `timeout` depends on `puzzle`, so the command fills it in. */
export type RaceOptions = RaceFlags & { timeout: number };

function percentage(given: string): number {
  if (/^\d{1,9}(\.\d+)?%?$/.test(given)) return Number.parseFloat(given);
  throw new Error("Expected a percentage, such as 10 or 2.5.");
}

/** A file's own name may have a comma in it. */
function list(given: string): string[] {
  return existsSync(given) ? [given] : given.split(",").map((name) => name.trim());
}

/** A file's own name may have an equals sign in it. */
function labelled(given: string): Variant[] {
  const [, label, file = given] = (!existsSync(given) && /^([^=]+)=(.+)$/s.exec(given)) || [];
  return [{ label, file }];
}
