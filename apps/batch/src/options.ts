/** Every option of `orecart`, and of the functions `score` and `judge`. The help lists them in this order. */
import { availableParallelism } from "node:os";
import { LAYOUTS, type Layout, parseDue } from "@orecart/classroom/options";
import { LEGAL_SIDE } from "@orecart/core/internal";
import type { Puzzle } from "@orecart/core/puzzle";
import { formatBytes, RunError } from "@orecart/messages";
import {
  type CheckedOptions,
  flagOf,
  inGroup,
  type OptionTable,
  oneOf,
  onOrOff,
  parsed,
  size,
  text,
  texts,
  trueOrFalse,
  whole,
} from "@orecart/messages/options";
import { FORMATS, parseShard } from "@orecart/pipeline";
import { BUILT_IN } from "@orecart/puzzles";
import { DEFAULT_LIMITS as SOLUTION_LIMITS } from "@orecart/sandbox";
import { DEFAULT_LIMITS as INPUT_LIMITS, parseNameEncoding } from "@orecart/sources";

const MIB = 2 ** 20;
const BUILT_IN_NAMES = BUILT_IN.map(({ name }) => name).join(", ");

const puzzle = {
  flag: "-p, --puzzle <name|file>",
  help: `${BUILT_IN_NAMES}, or the file of your own; it is never guessed`,
  check: text,
  default: "cart",
};
const quiet = { flag: "-q, --quiet", help: "print no progress and no summary", check: onOrOff };
const workers = {
  flag: "-w, --workers <n>",
  help: "threads to use at most",
  check: whole(1, 1024),
  default: availableParallelism(),
  shownDefault: "one a core",
};
const layout = { flag: "--layout <name>", ...oneOf<Layout, string>(LAYOUTS) };

const split = {
  flag: "--split",
  help: "read a file as several inputs: blocks of rows, a JSON array or a CSV file's column",
  group: "Input:",
  check: onOrOff,
};

const OUTPUT = inGroup("Output:", {
  out: {
    flag: "-o, --out <file>",
    help: "write here, replacing the file only when the run is complete",
    check: text,
  },
  format: {
    flag: "--format <format>",
    help: "how to write the rows (default: csv, or jsonl for an --out that ends in .jsonl)",
    ...oneOf<"csv" | "jsonl">(FORMATS),
  },
  excel: {
    flag: "--excel",
    help: "add the byte order mark and line ends that Excel expects",
    check: onOrOff,
  },
  quiet,
});

const INPUT_FILTERS = inGroup("Input:", {
  include: {
    flag: "--include <glob>",
    help: "take only the files that match (repeatable)",
    check: texts,
    repeatable: true,
  },
  exclude: {
    flag: "--exclude <glob>",
    help: "skip the files, folders and archives that match (repeatable)",
    check: texts,
    repeatable: true,
  },
});

const LARGE_RUNS = inGroup("Large runs:", {
  workers,
  resume: {
    flag: "--resume",
    help: "go on from where an interrupted run with the same --out stopped",
    check: onOrOff,
  },
  shard: {
    flag: "--shard <i/n>",
    help: "take share I of N, from 1; join the parts with orecart merge",
    check: checkShard,
  },
  /** Ends the run. Its `reason` is thrown. */
  signal: { check: checkSignal },
});

/** How every command reads its inputs. The ceilings are the longest string and buffer that Node can hold. */
const READING = {
  nameEncoding: {
    flag: "--name-encoding <name>",
    help: "how to read names that are not UTF-8, such as shift_jis",
    group: "Input:",
    check: parsed(parseNameEncoding),
  },
  ...inGroup("Limits:", {
    maxFileSize: {
      flag: "--max-file-size <size>",
      help: "largest file",
      check: size(500 * MIB),
      ...defaultSize(INPUT_LIMITS.maxFileSize),
    },
    maxZipSize: {
      flag: "--max-zip-size <size>",
      help: "largest inner or piped archive, other than a tar or gzip",
      check: size(4095 * MIB),
      ...defaultSize(INPUT_LIMITS.maxZipSize),
    },
    maxExpansion: {
      flag: "--max-expansion <n>",
      help: "times its own size that an archive may expand to",
      check: whole(1),
      default: INPUT_LIMITS.maxExpansion,
    },
    maxDepth: {
      flag: "--max-depth <n>",
      help: "archives within one another",
      check: whole(0, 100),
      default: INPUT_LIMITS.maxDepth,
    },
  }),
};

const RUN = { ...OUTPUT, ...INPUT_FILTERS, ...LARGE_RUNS, ...READING };

const RUNNING = inGroup("Judging:", {
  puzzle: {
    ...puzzle,
    flag: "-p, --puzzle <name|path>",
    help: `${BUILT_IN_NAMES}, the file of your own, or a problem package`,
  },
  runtime: {
    flag: "--runtime <name>",
    help: "auto is native where bubblewrap works, and otherwise wasm, which runs only JavaScript",
    ...oneOf<"auto" | "wasm" | "native", string>(["auto", "wasm", "native"]),
    default: "auto",
  },
  sandbox: {
    flag: "--no-sandbox",
    help: "run solutions natively and unprotected; only for use in a container",
    check: trueOrFalse,
  },
  packages: { flag: "--packages <dir>", help: "let solutions import from this node_modules", check: text },
  suite: {
    flag: "--suite <path>",
    help: "use these cases: a file, a folder, an archive or JSON Lines",
    check: checkSuite,
  },
  exact: {
    flag: "--exact",
    help: "give the input on standard input, and compare all of standard output with the answers",
    check: onOrOff,
  },
  function: {
    flag: "--function",
    help: "call the puzzle's function with the rows, and count nothing else",
    check: onOrOff,
  },
});

const JUDGING = inGroup("Judging:", {
  ...RUNNING,
  cases: { flag: "--cases", help: "also list the result of every case", check: onOrOff },
  points: {
    flag: "--points <n>",
    help: "give up to N points, by weighted groups of cases",
    check: parsed(parsePoints),
  },
});

/** The defaults of work, memory and seconds depend on the runtime, so they are filled in later. */
const SOLUTION = inGroup("Limits on a solution:", {
  maxWork: {
    flag: "--max-work <n>",
    help: `millions of branches and calls for each case; selects wasm (default there: ${SOLUTION_LIMITS.work})`,
    check: whole(1),
  },
  maxMemory: {
    flag: "--max-memory <size>",
    help: "memory held at once, at least 1M (default: 1 GiB; wasm: 128 MiB)",
    check: checkMemory,
  },
  maxOutput: {
    flag: "--max-output <n>",
    help: "characters of console output kept, for each case",
    check: whole(0, MIB),
    default: SOLUTION_LIMITS.output,
  },
  maxSeconds: {
    flag: "--max-seconds <n>",
    help: "processor time for each case (default: 5, or 60 at full size; wasm: 30)",
    check: whole(1, 86_400),
  },
  maxSourceSize: {
    flag: "--max-source-size <size>",
    help: "largest source file",
    check: size(64 * MIB),
    ...defaultSize(MIB),
  },
});

const GRADEBOOK = inGroup("Gradebook:", {
  gradebook: {
    flag: "--gradebook <file.csv>",
    help: "your export from Canvas, Moodle, Brightspace or Blackboard, or a roster",
    check: text,
  },
  gradebookOut: {
    flag: "--gradebook-out <file.csv>",
    help: "write the file to upload here, with the points filled in",
    check: text,
  },
  column: {
    flag: "--column <name>",
    help: "the column for the points, if the gradebook has several",
    check: text,
  },
  overwrite: {
    flag: "--overwrite",
    help: "replace the grades that cells hold, except for the excused and the locked",
    check: onOrOff,
  },
});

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

export const JUDGE_OPTIONS = {
  ...JUDGING,
  ...inGroup("Judging:", {
    due: {
      flag: "--due <time>",
      help: "mark work handed in after this, such as 2026-09-04T23:59",
      check: parsed(parseDue),
    },
    layout: {
      ...layout,
      ...oneOf<Layout | "records", string>([...LAYOUTS, "records"]),
      help: "how the download is laid out, instead of detecting it",
    },
  }),
  ...GRADEBOOK,
  ...RUN,
  ...inGroup("Output:", {
    feedback: {
      flag: "--feedback <dir|file.zip>",
      help: "write a Markdown page for each learner here",
      check: text,
    },
    expect: {
      flag: "--expect <file>",
      help: "compare the verdicts and points with an earlier run's",
      check: text,
    },
    report: {
      flag: "--report <file.html>",
      help: "also write a page of verdicts, mistakes and counterexamples",
      check: text,
    },
  }),
  ...SOLUTION,
} satisfies OptionTable;

export const CHECK_OPTIONS = {
  ...JUDGING,
  format: {
    flag: "--format <format>",
    help: "how to print the verdict",
    group: "Judging:",
    ...oneOf(["text", "gradescope"]),
    default: "text",
  },
  ...SOLUTION,
  ...READING,
} satisfies OptionTable;

export const AUDIT_OPTIONS = {
  ...RUNNING,
  layout: JUDGE_OPTIONS.layout,
  workers: { ...workers, group: "Judging:" },
  ...inGroup("Output:", {
    out: {
      flag: "-o, --out <file.jsonl>",
      help: "also write the suite, with the missing cases added",
      check: text,
    },
    format: { ...OUTPUT.format, help: "how to print the rows", default: "csv" },
    quiet: { ...quiet, help: "print no summary" },
  }),
  ...SOLUTION,
  ...READING,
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
  suite: { ...RUNNING.suite, group: undefined, help: "write these cases, in place of the puzzle's own" },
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
  suite: { ...RUNNING.suite, group: undefined },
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

export type ScoreRunOptions = CheckedOptions<typeof SCORE_OPTIONS>;
export type JudgeRunOptions = CheckedOptions<typeof JUDGE_OPTIONS>;
export type CheckOptions = CheckedOptions<typeof CHECK_OPTIONS>;
export type AuditOptions = CheckedOptions<typeof AUDIT_OPTIONS>;
export type ShowOptions = CheckedOptions<typeof SHOW_OPTIONS>;
export type MergeOptions = CheckedOptions<typeof MERGE_OPTIONS>;
export type GenerateOptions = CheckedOptions<typeof GENERATE_OPTIONS>;
export type SuiteOptions = CheckedOptions<typeof SUITE_OPTIONS>;
export type PublishOptions = CheckedOptions<typeof PUBLISH_OPTIONS>;
export type HuntOptions = CheckedOptions<typeof HUNT_OPTIONS>;

/** A puzzle's options stand among those of `score` and `show`, so they may not have the same names. */
export function requireFreeNames({ name, options = {} }: Puzzle): void {
  const taken = [...Object.keys({ ...SCORE_OPTIONS, ...SHOW_OPTIONS }), "help", "version", "job", "paths"];
  const clash = Object.keys(options).find((option) => taken.includes(option));
  if (!clash) return;
  const reason = `options.${clash} would be ${flagOf(clash)}, which is Orecart's own; choose another name`;
  throw new RunError("bad-puzzle", `cannot use the puzzle ${name}: ${reason}`);
}

function defaultSize(bytes: number): { default: number; shownDefault: string } {
  return { default: bytes, shownDefault: formatBytes(bytes) };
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

function checkShard(given: string | { index: number; count: number }): { index: number; count: number } {
  return parseShard(typeof given === "string" ? given : `${given.index}/${given.count}`);
}

/** A program may give the objects that a suite's lines hold. */
function checkSuite(given: string | readonly object[]): string | readonly object[] {
  if (typeof given === "string" || Array.isArray(given)) return given;
  throw new Error("Expected a path, or an array of cases.");
}

function checkSignal(given: AbortSignal): AbortSignal {
  if (given instanceof AbortSignal) return given;
  throw new Error("Expected an AbortSignal.");
}

function parsePoints(text: string): number {
  if (/^\d{1,6}(?:\.\d\d?)?$/.test(text) && Number(text) > 0) return Number(text);
  throw new Error("Expected a number above 0 with at most two decimals, such as 100 or 7.5.");
}

function checkMemory(given: number | string): number {
  const bytes = size(2048 * MIB)(given);
  if (bytes >= MIB) return bytes;
  throw new Error("Expected at least 1M. A bare number is in bytes.");
}
