/** The options that several commands take. */
import { availableParallelism } from "node:os";
import { LAYOUTS, type Layout } from "@orecart/classroom/options";
import { formatBytes } from "@orecart/messages";
import { inGroup, oneOf, onOrOff, parsed, size, text, texts, whole } from "@orecart/messages/options";
import { FORMATS, parseShard } from "@orecart/pipeline";
import { BUILT_IN } from "@orecart/puzzles";
import { DEFAULT_LIMITS as INPUT_LIMITS, parseNameEncoding } from "@orecart/sources";

export const MIB = 2 ** 20;
export const BUILT_IN_NAMES = BUILT_IN.map(({ name }) => name).join(", ");

export const puzzle = {
  flag: "-p, --puzzle <name|file>",
  help: `${BUILT_IN_NAMES}, or the file of your own; it is never guessed`,
  check: text,
  default: "cart",
};
export const quiet = { flag: "-q, --quiet", help: "print no progress and no summary", check: onOrOff };
export const workers = {
  flag: "-w, --workers <n>",
  help: "threads to use at most",
  check: whole(1, 1024),
  default: availableParallelism(),
  shownDefault: "one a core",
};
export const layout = { flag: "--layout <name>", ...oneOf<Layout, string>(LAYOUTS) };

export const OUTPUT = inGroup("Output:", {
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
export const READING = {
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

export const RUN = { ...OUTPUT, ...INPUT_FILTERS, ...LARGE_RUNS, ...READING };

export function defaultSize(bytes: number): { default: number; shownDefault: string } {
  return { default: bytes, shownDefault: formatBytes(bytes) };
}

function checkShard(given: string | { index: number; count: number }): { index: number; count: number } {
  return parseShard(typeof given === "string" ? given : `${given.index}/${given.count}`);
}

function checkSignal(given: AbortSignal): AbortSignal {
  if (given instanceof AbortSignal) return given;
  throw new Error("Expected an AbortSignal.");
}
