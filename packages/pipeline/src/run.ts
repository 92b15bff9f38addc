/** One run of a job: it takes its share of the items, and passes their rows in order to the output and the observers. */
import { resolve } from "node:path";
import { RunError } from "@orecart/messages";
import { type Batch, isStream, type Listing } from "@orecart/sources";
import type { FilePlan } from "./file-plan.ts";
import { identityOf } from "./identity.ts";
import type { Item, Job, Observer, RowBlock } from "./job.ts";
import type { RunOptions } from "./options.ts";
import { Destination, resolveOut, writeWhole } from "./output/destination.ts";
import type { Expectations } from "./output/expect.ts";
import type { Row } from "./output/format.ts";
import { RowWriter } from "./output/row-writer.ts";
import { Scheduler } from "./pool/scheduler.ts";
import { rowsOf } from "./pool/task.ts";
import { cannotResume, openJournal } from "./resume.ts";
import { MANIFEST, Share } from "./shard.ts";

/** What a run is made of. `items` come from what `listing` lists, and `plan` has already been checked. */
export type JobRunSetup<T> = {
  plan: FilePlan;
  listing: Listing;
  items: AsyncIterable<Batch<T>> | Iterable<Batch<T>>;
  observers: Observer[];
};

export class JobRun<T extends Item = Item> {
  /** Where `out` leads, if that is a file. */
  readonly file: string | undefined;
  readonly listing: Listing;
  /**
   * Counts of items, not of rows. `found` covers all shards and `taken` only this one. `done` includes the
   * `resumed` items, which an earlier run finished.
   */
  readonly count = { found: 0, taken: 0, done: 0, resumed: 0 };
  /**
   * This is unset without --expect. It is also unset in a shard, which cannot tell what is missing from the whole
   * run.
   */
  expectations: Expectations | undefined;
  /**
   * Called when a second item is found. From then on the workers do the solving, so this thread can handle signals
   * promptly.
   */
  onPooled?: () => void;
  /** Whether the resume file was from another release, so that none of its rows was used. */
  isRedone = false;
  readonly #share: Share<T> | undefined;
  /** How many rows the current item has given, while it is not yet complete. */
  #openRows = 0;
  #isListed = false;
  #hasBadRow = false;
  #destination: Destination | undefined;
  #journal: ReturnType<typeof openJournal>["journal"];

  constructor(
    private readonly job: Job<T>,
    private readonly parts: JobRunSetup<T>,
    readonly options: RunOptions,
  ) {
    this.file = resolveOut(options.out).file;
    this.listing = parts.listing;
    this.#share = options.shard && new Share<T>(options.shard, job.fingerprint);
  }

  /** The columns of the rows that it yields. */
  get columns(): string[] {
    return RowWriter.columnsOf(this.job, this.expectations);
  }

  /** Whether a row is not ok, or not as expected. */
  get failed(): boolean {
    return this.#hasBadRow || this.expectations?.failed === true;
  }

  /** How many finished items the resume file holds. */
  get kept(): number {
    return this.#journal ? this.count.done : 0;
  }

  /** `total` is an estimate, and unset while nothing is known. */
  get progress(): { done: number; total?: number; waitingFor?: string } {
    const fraction = this.#isListed ? 1 : this.listing.tally.fraction;
    // There is no estimate in the middle of an item, because it may give any number of further rows.
    const total = fraction > 0 && this.#openRows === 0 ? this.count.taken / fraction : undefined;
    return { done: this.count.done + this.#openRows, total, waitingFor: this.job.waitingFor?.() };
  }

  /** Removes the unfinished output, for a process that is about to die. */
  discard(): void {
    this.#destination?.discard();
  }

  /**
   * Does the run, only as fast as its rows are taken. However it ends, its work on the pool is stopped, and no open
   * file or unfinished output is left. If `wanted` is false the arrays may be empty, because the workers then format
   * and add up the rows themselves.
   */
  async *rows(wanted = true): AsyncGenerator<Row[]> {
    const { job, options, listing, file, count } = this;
    const { signal, expect } = options;
    const share = this.#share;
    if (expect) {
      const { Expectations } = await import("./output/expect.ts");
      const expectations = new Expectations(expect, job.columns[0], job.answers, job.claims, listing.paths);
      if (!share) this.expectations = expectations;
    }
    signal?.throwIfAborted();
    const style = { format: options.format, excel: options.excel ?? false };
    const identity = identityOf(job, listing.paths, options);
    const destination = options.out === undefined ? undefined : new Destination(options.out);
    this.#destination = destination;
    const write = (data: string | Uint8Array) => {
      share?.wrote(data);
      destination?.write(data);
    };
    const writer = new RowWriter(destination && { write }, job, style, this.expectations);
    const needsRows =
      wanted || this.expectations !== undefined || this.parts.observers.some(({ addTotals }) => !addTotals);
    const scheduler = new Scheduler(job.worker, options.workers, {
      output: needsRows
        ? undefined
        : { columns: job.columns, style, journal: file !== undefined && !listing.paths.some(isStream) },
    });
    const abort = () => scheduler.close(signal?.reason);
    signal?.addEventListener("abort", abort);
    try {
      const {
        journal,
        finished,
        isRedone = false,
      } = openJournal(file, options.resume ?? false, {
        inputs: listing.inputs,
        identity: { ...identity, shard: options.shard },
        outputs: this.parts.plan.outputs,
        ownFiles: this.parts.plan.ownFiles(),
      });
      this.#journal = journal;
      this.isRedone = isRedone;
      let last = "";
      for (const block of finished) {
        count.resumed += block.items;
        last = block.last;
        yield this.#accept(block, writer);
      }
      for await (const block of job.solve(this.#remaining(last), scheduler)) {
        const links = listing.tally.links.splice(0);
        journal?.append(block, job.columns, links);
        yield this.#accept(block, writer);
        listing.release(count.done);
      }
      if (count.found === 0) {
        journal?.remove();
        const reasons = ["found no input", listing.tally.describe()].filter(Boolean);
        throw new RunError("no-input", reasons.join("; skipped "));
      }
      yield this.#observe(writer.finish());
      for (const observer of this.parts.observers) await observer.finish?.();
      signal?.throwIfAborted();
      if (share && file !== undefined) {
        const { columns, added, answers } = job;
        const rest = { failed: this.#hasBadRow, expect: expect && resolve(expect) };
        writeWhole(file + MANIFEST, share.manifest({ identity, columns, added, answers, style, ...rest }));
      }
      destination?.commit();
      journal?.remove();
    } finally {
      signal?.removeEventListener("abort", abort);
      this.discard();
      this.#journal?.close();
      scheduler.close();
      listing.release(Infinity);
      // A read from a pipe may never finish, so the sources are waited for only if none is a pipe.
      if (!listing.paths.some(isStream)) await scheduler.released;
    }
  }

  #accept(block: RowBlock, writer: RowWriter): Row[] {
    const { formatted, count, items } = block;
    this.#openRows += count;
    if (items > 0) {
      this.#share?.completed(this.count.done, items, this.#openRows);
      this.count.done += items;
      this.#openRows = 0;
    }
    if (formatted) {
      writer.writeBytes(formatted.bytes);
      this.#hasBadRow ||= formatted.failed;
      for (const observer of this.parts.observers) observer.addTotals?.(formatted.totals);
      return [];
    }
    const rows = rowsOf(block);
    this.#hasBadRow ||= rows.some(this.job.fails);
    return this.#observe(rows.length > 0 ? writer.write(rows) : []);
  }

  #observe(rows: Row[]): Row[] {
    for (const observer of this.parts.observers) for (const row of rows) observer.add(row);
    return rows;
  }

  async *#remaining(lastResumed: string): AsyncGenerator<Batch<T>> {
    const { count } = this;
    for await (const found of this.parts.items) {
      this.options.signal?.throwIfAborted();
      const items = this.#share?.take(found) ?? found;
      const skip = count.resumed - count.taken;
      if (count.found <= 1 && count.found + found.length > 1) this.onPooled?.();
      count.found += found.length;
      count.taken += items.length;
      if (skip > 0 && skip <= items.length && items.at(skip - 1)?.name !== lastResumed) throw inputsMoved();
      if (skip >= items.length) this.listing.release(count.taken);
      else yield skip > 0 ? items.slice(skip) : items;
    }
    if (count.taken < count.resumed) throw inputsMoved();
    this.#isListed = true;
  }
}

function inputsMoved(): RunError {
  return cannotResume("the inputs are not the ones that the run began with");
}
