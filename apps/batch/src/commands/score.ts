/** The commands `score` and `show`. */
import { addOptions } from "@orecart/messages/command";
import type { OpenedPuzzle } from "@orecart/puzzles";
import type { Command } from "commander";
import { SCORE_OPTIONS, type ScoreRunOptions, SHOW_OPTIONS, type ShowOptions } from "../options/score.ts";
import { startScore } from "../score/start.ts";
import { TotalsObserver } from "../score/totals.ts";
import { runInTerminal } from "../terminal/run.ts";
import { scoreSummary } from "../terminal/score-summary.ts";
import { leaderboardLines } from "../terminal/summary-lines.ts";
import { puzzleOptionsAmong, withPuzzleFlags } from "./puzzle-flags.ts";

const SCORE_EXAMPLES = `
Examples:
  orecart score floors/                               a folder, to standard output
  orecart score class.zip --out scores.csv --excel    an archive, for a spreadsheet
  echo 'S.*.*' | orecart score -                      standard input
  orecart score floors.jsonl --expect claimed.csv     check claimed scores
  orecart score big.tar.gz --out big.csv --resume     go on after an interruption`;

const SHOW_EXAMPLES = `
Examples:
  orecart show floor.txt                          the path, in the terminal
  orecart show class.zip/ada.zip/a.txt            a name from the file column
  orecart show 'floors.jsonl#7' --html run.html   a replay to step through and edit
  orecart show map.txt --puzzle route --svg route.svg`;

export function addScore(program: Command, opened: OpenedPuzzle): void {
  addOptions(program.command("score"), withPuzzleFlags(SCORE_OPTIONS, opened))
    .description("score files, folders, archives and JSON Lines, a row for each input")
    .argument("<path...>", "what to score; - is standard input")
    .addHelpText("after", SCORE_EXAMPLES)
    .action(async (paths: string[], flags: ScoreRunOptions) => {
      const own = puzzleOptionsAmong(flags, SCORE_OPTIONS, opened);
      const totals = new TotalsObserver(opened.puzzle);
      const { run, board } = await startScore(opened, paths, { out: "-", ...flags }, own, {
        mayBlock: true,
        totals,
      });
      const lines = () => [
        ...scoreSummary(opened.puzzle, totals.totals),
        ...(board ? leaderboardLines(board) : []),
      ];
      process.exitCode = await runInTerminal(run, { lines }, flags);
    });
}

export function addShow(program: Command, opened: OpenedPuzzle): void {
  addOptions(program.command("show"), withPuzzleFlags(SHOW_OPTIONS, opened))
    .description("draw one input and how it ends, in the terminal, as SVG or as a replay")
    .argument("<file>", "a file, or a name from the file column of score; - is standard input")
    .addHelpText("after", SHOW_EXAMPLES)
    .action(async (name: string, flags: ShowOptions) => {
      const { show } = await import("../terminal/show.ts");
      process.exitCode = await show(opened, name, flags, puzzleOptionsAmong(flags, SHOW_OPTIONS, opened));
    });
}
