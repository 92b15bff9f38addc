import { causeOf } from "@orecart/messages";
import { CONTAINER, type Job, type RowBlock, type Scheduled, type Scheduler } from "@orecart/pipeline";
import { columnsOf, type OpenedPuzzle, type PuzzleSource } from "@orecart/puzzles";
import { entryName } from "@orecart/puzzles/entries";
import { type Batch, type Entry, type Listing, readEntry, weightOf } from "@orecart/sources";
import { SCORE_WORKER } from "./early-worker.ts";
import { entryScorer, type ScoreSettings } from "./score-entry.ts";
import { fails } from "./totals.ts";

/** What a worker is given once for each run. */
export type ScoreWork = { source: PuzzleSource; settings: ScoreSettings };

type Batches = AsyncIterable<Batch<Entry>>;

export function scoreColumns({ puzzle }: OpenedPuzzle, added: string[] = []): string[] {
  return ["file", "status", ...columnsOf(puzzle), "message", ...added];
}

/**
 * Returns the job of `score`. With `mayBlock`, a single input is solved on this thread, which saves starting a
 * worker.
 */
export function scoreJob(
  opened: OpenedPuzzle,
  settings: ScoreSettings,
  listing: Listing,
  { mayBlock, hasLeaderboard }: { mayBlock: boolean; hasLeaderboard: boolean },
): Job<Entry> {
  const { puzzle, source, identity } = opened;

  /** Files are read by the workers, so an archive with an ordinary name is found only there, and is opened here. */
  async function* solve(batches: Batches, scheduler: Scheduler<Entry>): AsyncGenerator<RowBlock> {
    const outcomes = mayBlock ? solveLoneEntryHere(batches, scheduler) : scheduler.solve(batches, weigh);
    for await (const { outcome, count, last } of outcomes) {
      if (outcome !== CONTAINER) {
        yield { ...outcome, count, items: count, last: last.name };
        continue;
      }
      for await (const inner of solve(listing.expand(last), scheduler)) yield { ...inner, items: 0 };
      yield { rows: [], count: 0, items: 1, last: last.name };
    }
  }

  async function* solveLoneEntryHere(
    batches: Batches,
    scheduler: Scheduler<Entry>,
  ): AsyncGenerator<Scheduled<Entry>> {
    const rest = batches[Symbol.asyncIterator]();
    const head: Batch<Entry>[] = [];
    for (let next = await rest.next(); !next.done; next = await rest.next()) {
      if (next.value.length > 0) head.push(next.value);
      if (head.length > 1 || next.value.length > 1)
        return yield* scheduler.solve(rejoined(head, rest), weigh);
    }
    const last = head[0]?.at(0);
    if (!last) return;
    const row = entryScorer(puzzle, settings)(last);
    yield { outcome: row === CONTAINER ? row : { rows: [row] }, count: 1, last };
  }

  return {
    name: "score",
    columns: scoreColumns(opened, settings.added),
    added: settings.added?.length,
    answers: [...puzzle.answers],
    settings: {
      puzzle: identity,
      ...settings.options,
      leaderboard: hasLeaderboard || undefined,
      split: settings.split,
      with: settings.added,
    },
    worker: {
      url: SCORE_WORKER,
      data: { source, settings } satisfies ScoreWork,
      isQuick: true,
      runsUserCode: typeof source !== "string",
      lost: (entry, cause) => ({
        file: entryName(entry),
        status: "undecided",
        message: `its worker died twice: ${cause}`,
        cause: "crashed",
      }),
    },
    solve,
    fingerprint(entry, sampled) {
      if (entry.kind === "zipped") return String(entry.crc);
      if (entry.kind === "file" && !sampled) return "";
      try {
        return readEntry(entry, settings.maxFileSize);
      } catch (error) {
        return causeOf(error);
      }
    },
    fails,
  };
}

function weigh(batch: Batch<Entry>): number {
  return batch.weight ?? [...batch].reduce((sum, entry) => sum + weightOf(entry), 0);
}

/** The batches that were taken from an iterator, and then the rest of it. */
async function* rejoined<T>(head: T[], rest: AsyncIterator<T>): AsyncGenerator<T> {
  try {
    yield* head.splice(0);
    yield* { [Symbol.asyncIterator]: () => rest };
  } finally {
    await rest.return?.();
  }
}
