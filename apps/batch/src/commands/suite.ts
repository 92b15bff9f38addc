import { parseWhole } from "@orecart/core/puzzle";
import type { Command } from "commander";
import type { SuiteFlags } from "../terminal/write-suite.ts";
import { option } from "./option.ts";

const EXAMPLES = `
Examples:
  orecart suite --out suite.jsonl              {"id", "rows", "expected"} on each line
  orecart suite --out cases/                   NAME.in and NAME.ans, for other judges
  orecart suite --seed 2026 --out ours.jsonl   floors that learners cannot look up`;

export function addSuite(program: Command): void {
  program
    .command("suite")
    .description("write the judge's floors and their answers")
    .option(
      "-o, --out <path>",
      "a .jsonl file, or a folder for .in and .ans pairs (default: JSON Lines on standard output)",
    )
    .addOption(option("--seed <n>", "search for a new suite, which takes a minute or two", parseWhole(0)))
    .option("-q, --quiet", "print no summary")
    .addHelpText("after", EXAMPLES)
    .action(async (flags: SuiteFlags) => (await import("../terminal/write-suite.ts")).writeSuite(flags));
}
