import type { Command } from "commander";
import { runJob } from "../pipeline/run.ts";
import { scoreJob } from "../score/job.ts";
import { addPipelineFlags, type PipelineFlags } from "./pipeline-flags.ts";
import { addPuzzleFlags, puzzleSettings } from "./puzzle-flags.ts";

const EXAMPLES = `
Examples:
  orecart score floors/                               a folder, to standard output
  orecart score class.zip --out scores.csv --excel    an archive, for a spreadsheet
  echo 'S.*.*' | orecart score -                      standard input
  orecart score floors.jsonl --expect claimed.csv     check claimed scores
  orecart score big.tar.gz --out big.csv --resume     go on after an interruption`;

export function addScore(program: Command): void {
  const command = program
    .command("score")
    .description("score files, folders, archives and JSON Lines, a row for each input")
    .argument("<path...>", "what to score; - is standard input");
  addPipelineFlags(addPuzzleFlags(command))
    .optionsGroup("Output:")
    .option("--expect <file.csv>", "compare with claimed answers or an earlier run")
    .option("--report <file.html>", "also write a page of totals, charts, problems and replays")
    .addHelpText("after", EXAMPLES)
    .action(async (paths: string[], flags: PipelineFlags & { puzzle: string; report?: string }) => {
      const settings = puzzleSettings(flags);
      const report =
        flags.report === undefined
          ? undefined
          : (await import("../reports/score-report.ts")).scoreReport(flags.report, paths, settings, flags);
      const job = scoreJob({ ...settings, maxFileSize: flags.maxFileSize, keepInput: report?.keepInput });
      process.exitCode = await runJob(job, paths, flags, report);
    });
}
