import { planRun, Run, rowsFile } from "@orecart/pipeline";
import { type OpenedPuzzle, puzzleFiles, readOptions } from "@orecart/puzzles";
import { type Entry, type Input, Listing } from "@orecart/sources";
import type { Leaderboard } from "../leaderboard/leaderboard.ts";
import { requireFreeNames, SCORE_OPTIONS } from "../options/score.ts";
import { settle } from "../options/settle.ts";
import { pageFile } from "../reports/heading.ts";
import { type Caller, scoreJob } from "./job.ts";

/** The run behind both the function `score` and the command. A command `ownsThread`, and may keep it busy. */
export async function startScore(
  opened: OpenedPuzzle,
  inputs: readonly Input[],
  given: object,
  caller: Caller & { onBoard?(board: Leaderboard): void } = {},
): Promise<Run<Entry>> {
  const { puzzle } = opened;
  requireFreeNames(puzzle);
  const { options, others } = settle(SCORE_OPTIONS, given);
  const own = readOptions(puzzle, others);
  const board =
    (options.leaderboard ?? options.rank ?? options.layout) === undefined
      ? undefined
      : new (await import("../leaderboard/leaderboard.ts")).Leaderboard(inputs, puzzle, options);
  if (board) caller.onBoard?.(board);
  const report =
    options.report === undefined
      ? undefined
      : await (await import("./report.ts")).scoreReport(options.report, inputs, puzzle, own, options, board);
  const settings = {
    options: own,
    maxFileSize: options.maxFileSize,
    keepInput: report?.keepInput,
    digest: board && true,
  };
  const job = scoreJob(opened, settings, caller);
  const plan = planRun(job.columns, options, {
    inputs: inputs.filter((input) => typeof input === "string"),
    reads: puzzleFiles(opened),
    writes: [
      pageFile("--report", options.report),
      rowsFile("--leaderboard", options.leaderboard, ["rank", "learner"]),
    ],
  });
  const listing = new Listing(inputs, { ...options, ownFiles: plan.ownFiles() });
  const observers = [board ?? [], report?.observer ?? []].flat();
  return new Run(job, { plan, listing, items: listing.entries(), observers }, options);
}
