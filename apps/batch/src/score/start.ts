import { JobRun, type Observer, planRun, rowsFile, withFormat } from "@orecart/pipeline";
import { type OpenedPuzzle, type PuzzleOptions, puzzleFiles } from "@orecart/puzzles";
import { splittingOf } from "@orecart/puzzles/entries";
import { type Entry, type Input, Listing } from "@orecart/sources";
import type { Leaderboard } from "../leaderboard/leaderboard.ts";
import type { ScoreRunOptions } from "../options/score.ts";
import { pageFile } from "../reports/heading.ts";
import { scoreColumns, scoreJob } from "./job.ts";

/**
 * What only the command passes, and the library function does not: permission to block its thread, and an observer
 * for the totals that it prints.
 */
type CommandExtras = { mayBlock?: boolean; totals?: Observer };

/** The run behind both the function `score` and the command. `own` are the puzzle's options. */
export async function startScore(
  opened: OpenedPuzzle,
  inputs: readonly Input[],
  given: ScoreRunOptions,
  own: PuzzleOptions,
  { mayBlock = false, totals }: CommandExtras = {},
): Promise<{ run: JobRun<Entry>; board?: Leaderboard }> {
  const { puzzle } = opened;
  const options = withFormat(given);
  const board =
    (options.leaderboard ?? options.rank ?? options.layout) === undefined
      ? undefined
      : new (await import("../leaderboard/leaderboard.ts")).Leaderboard(inputs, puzzle, options);
  const report =
    options.report === undefined
      ? undefined
      : await (await import("./report.ts")).scoreReport(options.report, inputs, puzzle, own, options, board);
  const plan = planRun(scoreColumns(opened), options, {
    inputs: inputs.filter((input) => typeof input === "string"),
    reads: puzzleFiles(opened),
    writes: [
      pageFile("--report", options.report),
      rowsFile("--leaderboard", options.leaderboard, ["rank", "learner"]),
    ],
  });
  const splitting = options.split && splittingOf(puzzle);
  // A shard reads every entry on this thread anyway, for its digest of the inputs.
  const holdsFiles = !options.shard;
  const listing = new Listing(inputs, { ...options, splitting, ownFiles: plan.ownFiles(), holdsFiles });
  const settings = {
    options: own,
    maxFileSize: options.maxFileSize,
    keepInput: report?.keepInput,
    digest: board !== undefined || options.with?.includes("digest"),
    split: options.split,
    added: options.with,
  };
  const job = scoreJob(opened, settings, listing, { mayBlock, hasLeaderboard: board !== undefined });
  const observers = [totals, board, report?.observer].filter((observer) => observer !== undefined);
  return { run: new JobRun(job, { plan, listing, items: listing.entries(), observers }, options), board };
}
