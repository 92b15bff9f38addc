import { LAYOUTS } from "@orecart/judge/learners/options";
import type { OpenedPuzzle } from "@orecart/puzzles";
import { type Command, Option } from "commander";
import type { Leaderboard } from "../leaderboard/leaderboard.ts";
import { startScore } from "../score/start.ts";
import { noTotals } from "../score/totals.ts";
import { leaderboardLines } from "../terminal/class-summary.ts";
import { runInTerminal } from "../terminal/run.ts";
import { scoreSummary } from "../terminal/score-summary.ts";
import { addPipelineFlags } from "./pipeline-flags.ts";
import { addPuzzleFlags } from "./puzzle-flags.ts";

const EXAMPLES = `
Examples:
  orecart score floors/                               a folder, to standard output
  orecart score class.zip --out scores.csv --excel    an archive, for a spreadsheet
  echo 'S.*.*' | orecart score -                      standard input
  orecart score floors.jsonl --expect claimed.csv     check claimed scores
  orecart score big.tar.gz --out big.csv --resume     go on after an interruption`;

export function addScore(program: Command, chosen: OpenedPuzzle): void {
  const command = program
    .command("score")
    .description("score files, folders, archives and JSON Lines, a row for each input")
    .argument("<path...>", "what to score; - is standard input");
  addPipelineFlags(addPuzzleFlags(command, chosen.puzzle))
    .optionsGroup("Output:")
    .option("--expect <file.csv>", "compare with claimed answers or an earlier run")
    .option("--report <file.html>", "also write a page of totals, charts, problems and replays")
    .optionsGroup("Contest:")
    .option("--leaderboard <file.csv>", "also write a row for each contestant, with their best entry")
    .option(
      "--rank <column[:asc]>",
      "the column that ranks; the largest value wins, or with :asc the smallest",
    )
    .addOption(
      new Option("--layout <name>", "how the entries are laid out, instead of detecting it").choices(LAYOUTS),
    )
    .addHelpText("after", EXAMPLES)
    .action(async (paths: string[], flags: { quiet?: boolean }) => {
      const totals = noTotals(chosen.puzzle);
      const boards: Leaderboard[] = [];
      const caller = { ownsThread: true, totals, onBoard: (board: Leaderboard) => boards.push(board) };
      const run = await startScore(chosen, paths, { out: "-", ...flags }, caller);
      const lines = () => [...scoreSummary(chosen.puzzle, totals), ...boards.flatMap(leaderboardLines)];
      process.exitCode = await runInTerminal(run, { lines }, flags);
    });
}
