/** The options of `judge`, `check` and `audit`, in the order of their help. */
import { LAYOUTS, type Layout, parseDue } from "@orecart/classroom/options";
import {
  type CheckedOptions,
  inGroup,
  type OptionTable,
  oneOf,
  onOrOff,
  parsed,
  size,
  text,
  trueOrFalse,
  whole,
} from "@orecart/messages/options";
import { DEFAULT_LIMITS as SOLUTION_LIMITS } from "@orecart/sandbox";
import {
  BUILT_IN_NAMES,
  defaultSize,
  layout,
  MIB,
  OUTPUT,
  puzzle,
  quiet,
  READING,
  RUN,
  workers,
} from "./shared.ts";

const RUNNING = {
  ...inGroup("Puzzle:", {
    puzzle: {
      ...puzzle,
      flag: "-p, --puzzle <name|path>",
      help: `${BUILT_IN_NAMES}, the file of your own, or a problem package`,
    },
    suite: {
      flag: "--suite <path>",
      help: "use these cases: a file, a folder, an archive or JSON Lines",
      check: checkSuite,
    },
  }),
  ...inGroup("The form that solutions must have:", {
    function: {
      flag: "--function",
      help: "call the puzzle's function with the rows, and count nothing else",
      check: onOrOff,
    },
    exact: {
      flag: "--exact",
      help: "give the input on standard input, and compare all of standard output with the answers",
      check: onOrOff,
    },
  }),
  ...inGroup("Running solutions:", {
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
  }),
};

const JUDGING = {
  ...RUNNING,
  ...inGroup("Grades:", {
    points: {
      flag: "--points <n>",
      help: "give up to N points, by weighted groups of cases",
      check: parsed(parsePoints),
    },
    cases: { flag: "--cases", help: "also list the result of every case", check: onOrOff },
  }),
};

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

export const GRADEBOOK = inGroup("Gradebook:", {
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

export const JUDGE_OPTIONS = {
  ...JUDGING,
  ...inGroup("Grades:", {
    due: {
      flag: "--due <time>",
      help: "mark work handed in after this, such as 2026-09-04T23:59",
      check: parsed(parseDue),
    },
  }),
  ...GRADEBOOK,
  ...RUN,
  layout: {
    ...layout,
    ...oneOf<Layout | "records", string>([...LAYOUTS, "records"]),
    help: "how the download is laid out, instead of detecting it",
    group: "Input:",
  },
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
    group: "Grades:",
    ...oneOf(["text", "gradescope"]),
    default: "text",
  },
  ...SOLUTION,
  ...READING,
} satisfies OptionTable;

export const AUDIT_OPTIONS = {
  ...RUNNING,
  layout: JUDGE_OPTIONS.layout,
  workers: { ...workers, group: "Running solutions:" },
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

export type JudgeRunOptions = CheckedOptions<typeof JUDGE_OPTIONS>;
export type CheckOptions = CheckedOptions<typeof CHECK_OPTIONS>;
export type AuditOptions = CheckedOptions<typeof AUDIT_OPTIONS>;

/** A program may give the objects that a suite's lines hold. */
function checkSuite(given: string | readonly object[]): string | readonly object[] {
  if (typeof given === "string" || Array.isArray(given)) return given;
  throw new Error("Expected a path, or an array of cases.");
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
