import type { Command } from "commander";

const EXAMPLES = `
Example:
  parallel orecart score big.zip --shard {}/4 --out part-{}.csv ::: 1 2 3 4
  orecart merge part-?.csv --out big.csv`;

export type MergeFlags = { out?: string; expect?: string; quiet?: boolean };

export function addMerge(program: Command): void {
  program
    .command("merge")
    .description("join the parts of a sharded run into exactly the unsharded output")
    .argument("<part...>", "every shard's --out, in any order, each with its .shard.json beside it")
    .option("-o, --out <file>", "write here instead of to standard output")
    .option("--expect <file.csv>", "compare with this file instead of the one the shards were given")
    .option("-q, --quiet", "print no summary")
    .addHelpText("after", EXAMPLES)
    .action(async (parts: string[], flags: MergeFlags) => {
      process.exitCode = await (await import("../merge/merge.ts")).merge(parts, flags);
    });
}
