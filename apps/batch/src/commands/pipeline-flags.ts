import { availableParallelism } from "node:os";
import { type Command, Option } from "commander";
import { byteSize, formatBytes, type Shard, shard, wholeNumber } from "../flag-values.ts";
import { FORMATS, type Style } from "../output/format.ts";
import { DEFAULT_LIMITS, type Limits } from "../sources/entry.ts";
import { option } from "./option.ts";

/** The flags for input, output and the pool, which every job on the pipeline shares. */
export type PipelineFlags = Limits & {
  out?: string;
  format: Style["format"];
  excel?: boolean;
  expect?: string;
  quiet?: boolean;
  include?: string[];
  exclude?: string[];
  workers: number;
  resume?: boolean;
  shard?: Shard;
};

const MIB = 2 ** 20;

export function addPipelineFlags(command: Command): Command {
  const repeatable = (glob: string, globs: string[] = []) => [...globs, glob];
  const cores = availableParallelism();
  command
    .optionsGroup("Output:")
    .option("-o, --out <file>", "write here, replacing the file only when the run is complete")
    .addOption(new Option("--format <format>", "how to write the rows").choices(FORMATS).default("csv"))
    .option("--excel", "add the byte order mark and line ends that Excel expects")
    .option("-q, --quiet", "print no progress and no summary")
    .optionsGroup("Input:")
    .option("--include <glob>", "take only the files that match (repeatable)", repeatable)
    .option("--exclude <glob>", "skip the files, folders and archives that match (repeatable)", repeatable)
    .optionsGroup("Large runs:")
    .addOption(
      option("-w, --workers <n>", "threads to use at most", wholeNumber(1, 1024)).default(
        cores,
        "one a core",
      ),
    )
    .option("--resume", "go on from where an interrupted run with the same --out stopped")
    .addOption(
      option("--shard <i/n>", "take share I of N, from 1; join the parts with orecart merge", shard),
    );
  return addLimitFlags(command);
}

export function addLimitFlags(command: Command): Command {
  const { maxFileSize, maxZipSize, maxExpansion, maxDepth } = DEFAULT_LIMITS;
  const size = (flag: string, description: string, fallback: number, most: number) =>
    option(flag, description, byteSize(most)).default(fallback, formatBytes(fallback));
  // The ceilings are the longest string and the longest buffer that Node can hold.
  return command
    .optionsGroup("Limits:")
    .addOption(size("--max-file-size <size>", "largest file", maxFileSize, 500 * MIB))
    .addOption(size("--max-zip-size <size>", "largest inner or piped zip", maxZipSize, 4095 * MIB))
    .addOption(
      option(
        "--max-expansion <n>",
        "times its own size that an archive may expand to",
        wholeNumber(1),
      ).default(maxExpansion),
    )
    .addOption(
      option("--max-depth <n>", "archives within one another", wholeNumber(0, 100)).default(maxDepth),
    );
}
