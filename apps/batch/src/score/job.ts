import { tryJson } from "@orecart/core/internal";
import { causeOf } from "@orecart/messages";
import type { Job } from "@orecart/pipeline";
import { columnsOf, type OpenedPuzzle, type PuzzleSource } from "@orecart/puzzles";
import { type Entry, readEntry, weightOf } from "@orecart/sources";
import { entryScorer, lineName, type ScoreSettings } from "./score-entry.ts";
import { addTotals, fails, type Totals, totalsOf } from "./totals.ts";

export type ScoreWork = { source: PuzzleSource; settings: ScoreSettings };

/** With `ownsThread`, a run's only input is solved on this thread. `totals` is kept up to date. */
export type Caller = { ownsThread?: boolean; totals?: Totals };

export function scoreJob(
  { puzzle, source, identity }: OpenedPuzzle,
  settings: ScoreSettings,
  { ownsThread, totals }: Caller,
): Job<Entry> {
  return {
    name: "score",
    columns: ["file", "status", ...columnsOf(puzzle), "message"],
    answers: [...puzzle.answers],
    settings: { puzzle: identity, ...settings.options, leaderboard: settings.digest },
    workerData: { source, settings } satisfies ScoreWork,
    worker: new URL("./score.worker.js", import.meta.url),
    weigh: weightOf,
    fingerprint(entry, sampled) {
      if (entry.kind === "zipped") return String(entry.crc);
      if (entry.kind === "file" && !sampled) return "";
      try {
        return readEntry(entry, settings.maxFileSize);
      } catch (error) {
        return causeOf(error);
      }
    },
    lost: (entry, cause) => ({
      file: entry.kind === "line" ? lineName(entry, tryJson(entry.text)) : entry.name,
      status: "undecided",
      message: `its worker died twice: ${cause}`,
    }),
    fails,
    totals: totals && {
      of: (rows) => totalsOf(puzzle, rows),
      add: (part) => addTotals(totals, part as Totals),
    },
    solveInline: ownsThread ? entryScorer(puzzle, settings) : undefined,
    expand: (entry, listing) => listing.expand(entry),
  };
}
