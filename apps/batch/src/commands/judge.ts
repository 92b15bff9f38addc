import { LAYOUTS } from "@orecart/judge/layouts";
import type { OpenedPuzzle } from "@orecart/puzzles";
import { type Command, Option } from "commander";
import { JUDGE_OPTIONS } from "../options/judge.ts";
import { runInTerminal } from "../terminal/run.ts";
import { flagFor } from "./option.ts";
import { addPipelineFlags } from "./pipeline-flags.ts";
import { puzzleOption } from "./puzzle-flags.ts";

const EXAMPLES = `
Examples:
  orecart judge class.zip --out grades.csv           a class download
  orecart judge class.zip --feedback pages/          and a page for each learner
  orecart judge oreRun.ts                            your own solution
  orecart judge class.zip --puzzle dish              another puzzle
  orecart judge class/ --suite floors.jsonl          on your own cases

A wrong solution, once graded, leaves the exit code 0. Only a judge-error makes it 1.`;

export function addJudge(program: Command, chosen: OpenedPuzzle): void {
  const { maxWork, maxMemory, maxOutput, maxSeconds, maxSourceSize } = JUDGE_OPTIONS;
  const command = program
    .command("judge")
    .description("grade solutions in a sandbox, a row for each learner")
    .argument("<path...>", "a class download, a folder or a solution; - is standard input")
    .optionsGroup("Judging:")
    .addOption(puzzleOption())
    .option("--packages <dir>", "let solutions import from this node_modules")
    .option("--feedback <dir>", "write a Markdown page for each learner here")
    .option("--suite <path>", "use these cases: a file, a folder, an archive or JSON Lines")
    .addOption(
      new Option("--layout <name>", "how the download is laid out, instead of detecting it").choices(LAYOUTS),
    );
  addPipelineFlags(command)
    .optionsGroup("Output:")
    .option("--expect <file.csv>", "compare the verdicts with an earlier run's")
    .option("--report <file.html>", "also write a page of verdicts, mistakes and counterexamples")
    .optionsGroup("Limits on a solution:")
    .addOption(flagFor(maxWork, "--max-work <n>", "millions of branches and calls, for each case"))
    .addOption(flagFor(maxMemory, "--max-memory <size>", "memory held at once, at least 1M"))
    .addOption(flagFor(maxOutput, "--max-output <n>", "characters of console output kept, for each case"))
    .addOption(flagFor(maxSeconds, "--max-seconds <n>", "the backstop in processor time, for each case"))
    .addOption(flagFor(maxSourceSize, "--max-source-size <size>", "largest source file"))
    .addHelpText("after", EXAMPLES)
    .action(async (paths: string[], flags: { quiet?: boolean }) => {
      const { startJudge } = await import("../judge/start.ts");
      const { JudgeSummary } = await import("../terminal/judge-summary.ts");
      const { run, findings } = await startJudge(chosen, paths, { out: "-", ...flags });
      process.exitCode = await runInTerminal(run, new JudgeSummary(findings), flags);
    });
}
