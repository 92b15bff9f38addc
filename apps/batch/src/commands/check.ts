import type { OpenedPuzzle } from "@orecart/puzzles";
import { type Command, Option } from "commander";
import { addJudgingFlags, addSolutionLimitFlags } from "./judge-flags.ts";
import { addLimitFlags } from "./pipeline-flags.ts";

const EXAMPLES = `
Examples:
  orecart check oreRun.ts
  orecart check . --puzzle dish --points 20           a folder, for a solution of several files
  orecart check submission --format gradescope        results.json, out of 100 without --points

The exit code is 1 unless the solution is accepted.`;

export function addCheck(program: Command, chosen: OpenedPuzzle): void {
  const command = program
    .command("check")
    .description("judge one person's solution, and explain the verdict")
    .argument("<path>", "a file, a folder or an archive; - is standard input");
  addJudgingFlags(command).addOption(
    new Option("--format <format>", "how to print the verdict")
      .choices(["text", "gradescope"])
      .default("text"),
  );
  addLimitFlags(addSolutionLimitFlags(command))
    .addHelpText("after", EXAMPLES)
    .action(async (path: string, flags: { format: string; points?: number }) => {
      const { check } = await import("../terminal/check.ts");
      process.exitCode = await check(chosen, path, flags);
    });
}
