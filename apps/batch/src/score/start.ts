import { Run } from "@orecart/pipeline";
import { type OpenedPuzzle, readOptions } from "@orecart/puzzles";
import type { Entry, Input } from "@orecart/sources";
import { requireFreeNames, SCORE_OPTIONS } from "../options/score.ts";
import { settle } from "../options/settle.ts";
import { type Caller, scoreJob } from "./job.ts";

/** The run behind both the function `score` and the command. A command `ownsThread`, and may keep it busy. */
export async function startScore(
  opened: OpenedPuzzle,
  inputs: readonly Input[],
  given: object,
  caller: Caller = {},
): Promise<Run<Entry>> {
  const { puzzle } = opened;
  requireFreeNames(puzzle);
  const { options, others } = settle(SCORE_OPTIONS, given);
  const own = readOptions(puzzle, others);
  const report =
    options.report === undefined
      ? undefined
      : await (await import("./report.ts")).scoreReport(options.report, inputs, puzzle, own, options);
  const settings = { options: own, maxFileSize: options.maxFileSize, keepInput: report?.keepInput };
  return new Run(scoreJob(opened, settings, caller), inputs, options, report);
}
