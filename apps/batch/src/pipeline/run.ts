/** paths → entries → items → workers → ordered rows → output, summary and observers. */
import { resolve } from "node:path";
import type { PipelineFlags } from "../commands/pipeline-flags.ts";
import { Destination, PARTIAL, resolveOut, writeWhole } from "../output/destination.ts";
import { Sink } from "../output/sink.ts";
import { Solver } from "../pool/solver.ts";
import { RunError } from "../run-error.ts";
import { Listing, type ListOptions } from "../sources/list.ts";
import { OwnFiles } from "../sources/own-files.ts";
import { grouped, printable, say } from "../terminal/print.ts";
import { duration, showProgress } from "../terminal/progress.ts";
import { onInterrupt } from "./interrupt.ts";
import type { Item, Job, Observer } from "./job.ts";
import { RESUME, type Stretch } from "./journal.ts";
import { identityOf, requireSaneOutputs } from "./plan.ts";
import { cannotResume, openJournal } from "./resume.ts";
import { MANIFEST, Share } from "./shard.ts";
import { stretchesOf } from "./stretches.ts";

export type Extras = Pick<ListOptions, "eager" | "splitLines" | "markFolders"> & {
  observers?: Observer[];
  /** Other files or folders that the run writes, or reads for another purpose. They are never inputs. */
  outputs?: string[];
};

/** Runs a job to its end, and returns the exit code. */
export async function runJob<T extends Item, Settings extends object>(
  job: Job<T, Settings>,
  paths: string[],
  flags: PipelineFlags,
  { observers = [], outputs: others = [], ...listOptions }: Extras = {},
): Promise<number> {
  const began = performance.now();
  const { file } = resolveOut(flags.out);
  const outputs = [
    ...(file === undefined ? [] : ["", PARTIAL, RESUME, RESUME + PARTIAL, MANIFEST].map((end) => file + end)),
    ...others,
  ];
  const ownFiles = new OwnFiles([...outputs, ...(flags.expect ? [flags.expect] : [])]);
  const listing = new Listing(paths, { ...flags, ...listOptions, ownFiles });
  requireSaneOutputs(paths, file, job.columns, flags);
  const style = { format: flags.format, excel: flags.excel ?? false };
  const expectations = flags.expect
    ? new (await import("../output/expect.ts")).Expectations(flags.expect, job.columns[0], job.answers)
    : undefined;
  const share = flags.shard && new Share<T>(flags.shard, job.fingerprint);
  const identity = identityOf(job, paths, flags);

  const destination = new Destination(flags.out);
  const write = (data: string | Uint8Array) => {
    share?.wrote(data);
    destination.write(data);
  };
  // A shard cannot tell what is missing from the whole, so it leaves the comparison to `merge`.
  const sink = new Sink({ write }, job.columns, style, share ? undefined : expectations);
  const solver = new Solver(job, flags.workers);

  const count = { found: 0, taken: 0, done: 0, resumed: 0, listed: false };
  const spreads: [number, number][] = [];
  let spread = 0;
  let failed = false;
  let last = "";
  const accept = (stretch: Stretch) => {
    for (const row of stretch.rows.length > 0 ? sink.write(stretch.rows) : []) {
      failed ||= job.fails(row);
      job.summary.add(row);
      for (const observer of observers) observer.add(row);
    }
    if (stretch.items === 0) spread += stretch.rows.length;
    else if (stretch.rows.length === 0) {
      spreads.push([count.done, spread]);
      spread = 0;
    }
    count.done += stretch.items;
    last = stretch.last;
  };

  async function* remaining(lastResumed: string): AsyncGenerator<T[]> {
    for await (const found of job.items(listing.entries())) {
      const items = share ? share.take(found) : found;
      const skip = count.resumed - count.taken;
      count.found += found.length;
      count.taken += items.length;
      // A lone input may be solved on this thread, where a handler would make Ctrl-C wait for it.
      if (file !== undefined && count.found > 1) stopListening ??= onInterrupt(tidy);
      if (skip > 0 && skip <= items.length && items[skip - 1].name !== lastResumed) throw inputsMoved();
      yield skip > 0 ? items.slice(skip) : items;
    }
    if (count.taken < count.resumed) throw inputsMoved();
    count.listed = true;
  }

  let progress = { stop() {} };
  let journal: ReturnType<typeof openJournal>["journal"];
  const tellHowToResume = () => {
    if (journal && count.done > 0)
      say(`${grouped(count.done)} finished and kept; add --resume to go on from there.`);
  };
  const tidy = () => {
    progress.stop();
    destination.discard();
    tellHowToResume();
  };
  let stopListening: (() => void) | undefined;
  try {
    const opened = openJournal(file, flags.resume ?? false, {
      paths,
      identity: { ...identity, shard: flags.shard },
      outputs,
      ownFiles,
    });
    journal = opened.journal;
    for (const stretch of opened.finished) accept(stretch);
    count.resumed = count.done;
    progress = showProgress(() => {
      const fraction = count.listed ? 1 : listing.tally.fraction;
      // How many rows an archive found by a worker will give is not known.
      const total = fraction > 0 && spread === 0 ? count.taken / fraction : undefined;
      return { done: count.done + spread, total };
    }, !flags.quiet && !destination.isTerminal);

    for await (const stretch of stretchesOf(remaining(last), solver, listing)) {
      journal?.append(stretch);
      accept(stretch);
    }
    if (count.found === 0) {
      journal?.remove();
      throw new RunError(["found no input", listing.tally.describe()].filter(Boolean).join("; skipped "));
    }
    for (const row of sink.finish()) for (const observer of observers) observer.add(row);
    for (const observer of observers) await observer.finish?.();
    if (share && file !== undefined) {
      const { columns, answers } = job;
      const expect = flags.expect && resolve(flags.expect);
      writeWhole(
        file + MANIFEST,
        share.manifest({ identity, columns, answers, style, spreads, failed, expect }),
      );
    }
    destination.commit();
    journal?.remove();
  } catch (error) {
    destination.discard();
    progress.stop();
    if (count.done > count.resumed) tellHowToResume();
    throw error;
  } finally {
    progress.stop();
    stopListening?.();
    await solver.close();
  }

  if (!flags.quiet) {
    const skipped = listing.tally.describe();
    const seconds = duration((performance.now() - began) / 1000);
    say(
      ...job.summary.lines(),
      ...(skipped ? [`skipped   ${skipped}`] : []),
      ...(sink.expectations?.lines() ??
        (expectations ? ["expected  compared when the shards are merged"] : [])),
      ...(count.resumed > 0 ? [`resumed   after ${grouped(count.resumed)} already finished`] : []),
      file === undefined ? `took      ${seconds}` : `wrote     ${printable(file)} in ${seconds}`,
    );
  }
  return failed || sink.expectations?.failed ? 1 : 0;
}

function inputsMoved(): RunError {
  return cannotResume("the inputs are not the ones that the run began with");
}
