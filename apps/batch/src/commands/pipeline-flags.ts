import { FORMATS } from "@orecart/pipeline";
import { type Command, Option } from "commander";
import { RUN_OPTIONS } from "../options/run.ts";
import { flagFor } from "./option.ts";

/** The flags for input, output and the pool, which every job on the pipeline shares. */
export function addPipelineFlags(command: Command): Command {
  const { workers, shard } = RUN_OPTIONS;
  const repeatable = (glob: string, globs: string[] = []) => [...globs, glob];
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
      flagFor(workers, "-w, --workers <n>", "threads to use at most").default(workers.fallback, "one a core"),
    )
    .option("--resume", "go on from where an interrupted run with the same --out stopped")
    .addOption(
      flagFor(shard, "--shard <i/n>", "take share I of N, from 1; join the parts with orecart merge"),
    );
  return addLimitFlags(command);
}

export function addLimitFlags(command: Command): Command {
  const { maxFileSize, maxZipSize, maxExpansion, maxDepth, nameEncoding } = RUN_OPTIONS;
  return command
    .optionsGroup("Input:")
    .addOption(
      flagFor(
        nameEncoding,
        "--name-encoding <name>",
        "how to read names that are not UTF-8, such as shift_jis",
      ),
    )
    .optionsGroup("Limits:")
    .addOption(flagFor(maxFileSize, "--max-file-size <size>", "largest file"))
    .addOption(
      flagFor(
        maxZipSize,
        "--max-zip-size <size>",
        "largest inner or piped archive, other than a tar or gzip",
      ),
    )
    .addOption(
      flagFor(maxExpansion, "--max-expansion <n>", "times its own size that an archive may expand to"),
    )
    .addOption(flagFor(maxDepth, "--max-depth <n>", "archives within one another"));
}
