import { tryJson } from "@orecart/core/internal";
import type { Job } from "../pipeline/job.ts";
import { puzzleNamed } from "../puzzles/index.ts";
import { causeOf } from "../run-error.ts";
import { type Entry, weightOf } from "../sources/entry.ts";
import { readEntry } from "../sources/read-entry.ts";
import { pack } from "./packing.ts";
import { lineName, type ScoreSettings, scoreEntry } from "./score-entry.ts";
import { scoreSummary } from "./summary.ts";

export function scoreJob(settings: ScoreSettings): Job<Entry, ScoreSettings> {
  const puzzle = puzzleNamed(settings.puzzle);
  return {
    name: "score",
    columns: ["file", "status", ...puzzle.columns, "message"],
    answers: puzzle.answers,
    settings,
    worker: new URL("./score.worker.js", import.meta.url),
    items: (entries) => entries,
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
    fails: (row) => row.status !== "ok",
    summary: scoreSummary(puzzle),
    pack,
    solveInline: (entry, alone) => scoreEntry(entry, settings, !alone),
    // A line needs no reading or inflating, and the main thread has nothing else to do for it.
    postingMs: (entry) => (entry.kind === "line" ? 0.015 : 0),
    expand: (entry, listing) => listing.expand(entry),
  };
}
