/** The flags that say how a solution is judged, which `judge` and `check` share. */
import { type Command, Option } from "commander";
import { JUDGE_OPTIONS, RUNTIMES } from "../options/judge.ts";
import { flagFor } from "./option.ts";
import { puzzleOption } from "./puzzle-flags.ts";

export function addJudgingFlags(command: Command): Command {
  return command
    .optionsGroup("Judging:")
    .addOption(puzzleOption())
    .addOption(
      new Option(
        "--runtime <name>",
        "native runs Python, Rust, C, C++ and Node under bubblewrap (default: wasm)",
      ).choices(RUNTIMES),
    )
    .option("--no-sandbox", "with --runtime native, run solutions unprotected; only for use in a container")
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
    .addOption(
      flagFor(
        maxMemory,
        "--max-memory <size>",
        "memory held at once, at least 1M (default: 128 MiB; native: 1 GiB)",
      ),
    )
    .addOption(flagFor(maxOutput, "--max-output <n>", "characters of console output kept, for each case"))
    .addOption(
      flagFor(
        maxSeconds,
        "--max-seconds <n>",
        "processor time for each case (default: 30; native: 5, or 60 at full size)",
      ),
    )
    .addOption(flagFor(maxSourceSize, "--max-source-size <size>", "largest source file"));
}
