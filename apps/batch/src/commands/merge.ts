import { grouped } from "@orecart/messages";
import { addOptions } from "@orecart/messages/command";
import type { Command } from "commander";
import { MERGE_OPTIONS, type MergeOptions } from "../options/other-commands.ts";
import { gradebookLines } from "../terminal/gradebook-summary.ts";
import { say } from "../terminal/print.ts";
import { expectationLines } from "../terminal/summary-lines.ts";

const EXAMPLES = `
Example:
  parallel orecart score big.zip --shard {}/4 --out part-{}.csv ::: 1 2 3 4
  orecart merge part-?.csv --out big.csv`;

export function addMerge(program: Command): void {
  addOptions(program.command("merge"), MERGE_OPTIONS)
    .description("join the parts of a sharded run into exactly the unsharded output")
    .argument("<part...>", "every shard's --out, in any order, each with its .shard.json beside it")
    .addHelpText("after", EXAMPLES)
    .action(async (parts: string[], flags: MergeOptions) => {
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
