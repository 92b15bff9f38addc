import { type Command, Option } from "commander";
import { whole } from "../flag-values.ts";
import { PEER_PUZZLES, type PeersOptions } from "./options.ts";

export const HELP = `
The peer is run through the shell, with all your permissions, as

  COMMAND PUZZLE PASSES

It reads inputs from standard input, with a blank line between them. It solves each once and
prints a line of its answers for each, as "PART1 PART2". Then it solves them all PASSES times over,
parsing included, and prints how many nanoseconds that took.

For several peers, other puzzles, plots and exports: orecart-bench --puzzle NAME --peer A --peer B

Exit code: 0 done, 1 an answer differed or the peer solved no input of a puzzle, 2 the run could not be done.`;

export function addPeers(program: Command): void {
  program
    .command("peers")
    .description("time the cubes, dish and route solvers beside another program's")
    .requiredOption("--peer <command>", "the other solver")
    .addOption(new Option("--puzzle <name>", "only this puzzle").choices(PEER_PUZZLES))
    .option("--inputs <N>", "generated inputs for each puzzle", whole(1, 1000), 16)
    .option("--rounds <N>", "turns that each side takes", whole(2, 1000), 20)
    .option("--seed <N>", "the seed of the first input", whole(0, 2 ** 32 - 1), 1)
    .option("--timeout <seconds>", "the longest one run of the peer may take", whole(1, 86_400), 60)
    .addHelpText("after", HELP)
    .action(async (options: PeersOptions) => {
      const { comparePeer } = await import("./compare-peer.ts");
      process.exitCode = await comparePeer(options);
    });
}
