import { Run } from "@orecart/pipeline";
import { type OpenedPuzzle, readOptions } from "@orecart/puzzles";
import type { Entry, Input } from "@orecart/sources";
import type { Leaderboard } from "../leaderboard/leaderboard.ts";
import { requireFreeNames, SCORE_OPTIONS } from "../options/score.ts";
import { settle } from "../options/settle.ts";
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
  return new Run(scoreJob(opened, settings, caller), inputs, options, {
    observers: [board ?? [], report?.observers ?? []].flat(),
    outputs: [board?.file ?? [], report?.outputs ?? []].flat(),
  });
}
