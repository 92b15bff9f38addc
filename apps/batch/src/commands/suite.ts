import { parseWhole } from "@orecart/core/puzzle";
import type { OpenedPuzzle } from "@orecart/puzzles";
import type { Command } from "commander";
import type { SuiteFlags } from "../terminal/write-suite.ts";
import { option } from "./option.ts";
import { puzzleOption } from "./puzzle-flags.ts";

const EXAMPLES = `
Examples:
  orecart suite --out suite.jsonl              a case on each line
  orecart suite --out cases/                   NAME.in and NAME.ans, for other judges
  orecart suite --seed 2026 --out ours.jsonl   cases that learners cannot look up`;

export function addSuite(program: Command, chosen: OpenedPuzzle): void {
  program
    .command("suite")
    .description("write the judge's cases and their answers")
    .addOption(puzzleOption())
    .option(
      "-o, --out <path>",
      "a .jsonl file, or a folder for .in and .ans pairs (default: JSON Lines on standard output)",
    )
    .addOption(
      option("--seed <n>", "search for a new suite, which for the cart takes a minute or two", parseWhole(0)),
    )
    .option("-q, --quiet", "print no summary")
    .addHelpText("after", EXAMPLES)
    .action(async (flags: SuiteFlags) =>
      (await import("../terminal/write-suite.ts")).writeSuite(chosen, flags),
    );
}
