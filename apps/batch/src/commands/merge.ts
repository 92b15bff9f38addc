import { grouped } from "@orecart/messages";
import type { Command } from "commander";
import { expectationLines } from "../terminal/expectations.ts";
import { gradebookLines } from "../terminal/gradebook-summary.ts";
import { say } from "../terminal/print.ts";
import { addGradebookFlags } from "./gradebook-flags.ts";

const EXAMPLES = `
Example:
  parallel orecart score big.zip --shard {}/4 --out part-{}.csv ::: 1 2 3 4
  orecart merge part-?.csv --out big.csv`;

export function addMerge(program: Command): void {
  const command = program
    .command("merge")
    .description("join the parts of a sharded run into exactly the unsharded output")
    .argument("<part...>", "every shard's --out, in any order, each with its .shard.json beside it")
    .option("-o, --out <file>", "write here instead of to standard output")
    .option("--expect <file.csv>", "compare with this file instead of the one the shards were given")
    .option("-q, --quiet", "print no summary");
  addGradebookFlags(command)
    .addHelpText("after", EXAMPLES)
    .action(async (parts: string[], flags: { out?: string; expect?: string; quiet?: boolean }) => {
      const { mergeWithGrades } = await import("../gradebook/merge-grades.ts");
      const { rows, shards, failed, expectations, filler } = await mergeWithGrades(parts, flags);
      if (!flags.quiet)
        say(
          `merged    ${grouped(rows)} rows from ${grouped(shards)} shards`,
          ...(expectations ? expectationLines(expectations) : []),
          ...(filler ? gradebookLines(filler) : []),
        );
      process.exitCode = failed ? 1 : 0;
    });
}
