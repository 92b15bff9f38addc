/** A run as a command: a progress bar, Ctrl-C, a closing summary and an exit code. */

import { isatty } from "node:tty";
import { duration, grouped, printable } from "@orecart/messages";
import { destroyPools, type Item, type JobRun, type Row } from "@orecart/pipeline";
import { onInterrupt, say } from "./print.ts";
import { elapsed, showProgress } from "./progress.ts";
import { expectationLines } from "./summary-lines.ts";

/** The closing summary of a command. If it has no `add`, the run need not build row objects on this thread. */
export type Summary = { add?(row: Row): void; lines(): string[] };

export async function runInTerminal<T extends Item>(
  run: JobRun<T>,
  summary: Summary,
  { quiet }: { quiet?: boolean },
): Promise<number> {
  const { file, count, options } = run;
  const rowsAreInSight = file === undefined && isatty(1);
  const progress = showProgress(
    () => ({ ...run.progress, before: count.resumed }),
    !quiet && !rowsAreInSight,
  );
  const tellHowToResume = () => {
    if (run.kept > 0) say(`${grouped(run.kept)} finished and kept; add --resume to go on from there.`);
  };
  let stopListening: (() => void) | undefined;
  // A lone input may be solved on this thread, where a handler would make Ctrl-C wait for it.
  run.onPooled = () => {
    if (file === undefined) return;
    stopListening = onInterrupt(() => {
      progress.stop();
      run.discard();
      tellHowToResume();
    });
  };
  try {
    for await (const rows of run.rows(summary.add !== undefined))
      for (const row of rows) if (row.match !== "missing") summary.add?.(row);
  } catch (error) {
    progress.stop();
    if (count.done > count.resumed) tellHowToResume();
    throw error;
  } finally {
    progress.stop();
    stopListening?.();
    // A command has only one run, and a thread that is still starting would hold up its exit.
    destroyPools();
  }

  if (!quiet) {
    const skipped = run.listing.tally.describe();
    const took = duration(elapsed() * 1e9);
    const deferred = options.expect ? ["expected  compared when the shards are merged"] : [];
    say(
      ...summary.lines(),
      ...(skipped ? [`skipped   ${skipped}`] : []),
      ...run.listing.tally.notes().map((note) => `note      ${note}`),
      ...(run.expectations ? expectationLines(run.expectations) : deferred),
      ...(run.isRedone
        ? ["resumed   from the start: another release began this run, so everyone was judged again"]
        : []),
      ...(count.resumed > 0 ? [`resumed   after ${grouped(count.resumed)} already finished`] : []),
      file === undefined ? `took      ${took}` : `wrote     ${printable(file)} in ${took}`,
    );
  }
  return run.failed ? 1 : 0;
}
