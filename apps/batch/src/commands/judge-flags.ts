/** The flags that say how a solution is judged, which `judge` and `check` share. */
import type { Command } from "commander";
import { JUDGE_OPTIONS } from "../options/judge.ts";
import { flagFor } from "./option.ts";
import { puzzleOption } from "./puzzle-flags.ts";

export function addJudgingFlags(command: Command): Command {
  return command
    .optionsGroup("Judging:")
    .addOption(puzzleOption())
    .option("--packages <dir>", "let solutions import from this node_modules")
    .option("--suite <path>", "use these cases: a file, a folder, an archive or JSON Lines")
    .addOption(
      flagFor(JUDGE_OPTIONS.points, "--points <n>", "give up to N points, by weighted groups of cases"),
    );
}

export function addSolutionLimitFlags(command: Command): Command {
  const { maxWork, maxMemory, maxOutput, maxSeconds, maxSourceSize } = JUDGE_OPTIONS;
  return command
    .optionsGroup("Limits on a solution:")
    .addOption(flagFor(maxWork, "--max-work <n>", "millions of branches and calls, for each case"))
    .addOption(flagFor(maxMemory, "--max-memory <size>", "memory held at once, at least 1M"))
    .addOption(flagFor(maxOutput, "--max-output <n>", "characters of console output kept, for each case"))
    .addOption(flagFor(maxSeconds, "--max-seconds <n>", "the backstop in processor time, for each case"))
    .addOption(flagFor(maxSourceSize, "--max-source-size <size>", "largest source file"));
}
