import { LAYOUTS } from "@orecart/judge/learners/options";
import type { OpenedPuzzle } from "@orecart/puzzles";
import { type Command, Option } from "commander";
import { JUDGE_OPTIONS } from "../options/judge.ts";
import { runInTerminal } from "../terminal/run.ts";
import { addGradebookFlags } from "./gradebook-flags.ts";
import { addJudgingFlags, addSolutionLimitFlags } from "./judge-flags.ts";
import { flagFor } from "./option.ts";
import { addPipelineFlags } from "./pipeline-flags.ts";

const EXAMPLES = `
Examples:
  orecart judge class.zip --out grades.csv           a class download
  orecart judge class.zip --feedback pages/          and a page for each learner
  orecart judge class.zip --puzzle dish              another puzzle
  orecart judge class.zip --runtime native           Python, Rust, C and C++ too
  orecart judge class/ --suite floors.jsonl          on your own cases
  orecart judge class.zip --points 20 --gradebook export.csv --gradebook-out upload.csv

A wrong solution, once graded, leaves the exit code 0. A judge-error makes it 1, as does a learner who cannot
be found in the gradebook, or whose cell holds another grade.`;

export function addJudge(program: Command, chosen: OpenedPuzzle): void {
  const command = program
    .command("judge")
    .description("grade solutions in a sandbox, a row for each learner")
    .argument("<path...>", "a class download, a folder or a solution; - is standard input");
  addJudgingFlags(command)
    .addOption(
      flagFor(JUDGE_OPTIONS.due, "--due <time>", "mark work handed in after this, such as 2026-09-04T23:59"),
    )
    .addOption(
      new Option("--layout <name>", "how the download is laid out, instead of detecting it").choices(LAYOUTS),
    );
  addPipelineFlags(addGradebookFlags(command))
    .optionsGroup("Output:")
    .option("--feedback <dir|file.zip>", "write a Markdown page for each learner here")
    .option("--expect <file.csv>", "compare the verdicts and points with an earlier run's")
    .option("--report <file.html>", "also write a page of verdicts, mistakes and counterexamples");
  addSolutionLimitFlags(command)
    .addHelpText("after", EXAMPLES)
    .action(async (paths: string[], flags: { quiet?: boolean }) => {
      const { startJudge } = await import("../judge/start.ts");
      const { JudgeSummary } = await import("../terminal/judge-summary.ts");
      const { run, setup, filler } = await startJudge(chosen, paths, { out: "-", ...flags });
      const code = await runInTerminal(run, new JudgeSummary(setup, filler), flags);
      process.exitCode = filler?.failed ? 1 : code;
    });
}
