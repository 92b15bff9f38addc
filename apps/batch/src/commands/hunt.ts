import { availableParallelism } from "node:os";
import { LEGAL_SIDE } from "@orecart/core/internal";
import { parseWhole } from "@orecart/core/puzzle";
import { type Command, Option } from "commander";
import type { HuntFlags } from "../terminal/hunt.ts";
import { option } from "./option.ts";

const EXAMPLES = `
Examples:
  orecart hunt --seconds 50 > long.txt
  orecart hunt --goal loop | orecart score -
  orecart hunt --seed 35 --rounds 1              find one round's floor again

Ctrl-C ends the hunt early and still prints the best floor.`;

export function addHunt(program: Command): void {
  const cores = availableParallelism();
  program
    .command("hunt")
    .description("search for the legal floor with the longest run or loop, and print it")
    .addOption(
      new Option("--goal <goal>", "the most steps before leaving, or the longest loop")
        .choices(["exit", "loop"])
        .default("exit"),
    )
    .addOption(
      option(
        "--seconds <n>",
        "how long to search (default: 30, unless --rounds is given)",
        parseWhole(1, 2_000_000),
      ),
    )
    .addOption(
      option(
        "--rounds <n>",
        "stop after this many searches; the floor then depends only on the seed",
        parseWhole(1),
      ),
    )
    .addOption(option("--seed <n>", "seeds the search", parseWhole(0)).default(1))
    .addOption(option("--height <n>", "rows", parseWhole(1, LEGAL_SIDE)).default(LEGAL_SIDE))
    .addOption(option("--width <n>", "columns", parseWhole(1, LEGAL_SIDE)).default(LEGAL_SIDE))
    .addOption(
      option("-w, --workers <n>", "threads to use", parseWhole(1, 1024)).default(cores, "one a core"),
    )
    .option("-q, --quiet", "print no progress and no summary")
    .addHelpText("after", EXAMPLES)
    .action(async (flags: HuntFlags) => (await import("../terminal/hunt.ts")).hunt(flags));
}
