/** What a script takes of its input, found by running it again with a part of that taken away. */
import { isRight, LONGEST_ANSWER, type Trial } from "@orecart/grading";
import { shortened } from "@orecart/messages";
import { isLimit } from "@orecart/sandbox";
import { type Channel, readAnswer } from "../protocol/channel.ts";
import type { Runner } from "../protocol/runner.ts";

/** So many cases are run again to see whether a script takes any notice of some rows. */
const TRIES = 8;
/** A script that is given nothing may wait for ever, so it gets only this much work besides what its trial took. */
const SPARE_WORK = 0.05;

export class Reading {
  /** The trials on which the channel gave an answer. */
  readonly #answered: Trial[];

  constructor(
    private readonly runner: Runner,
    private readonly channel: Channel,
    private readonly trials: readonly Trial[],
  ) {
    this.#answered = trials.filter(({ got, fault }) => got[channel.answer] !== undefined && !isLimit(fault));
  }

  /** Where it needs the input. Each place is left empty in turn, on two cases that it answers differently. */
  async source(): Promise<"stdin" | "file" | "both"> {
    const byAnswer = new Map(this.#answered.map((trial) => [trial.got[this.channel.answer], trial]));
    const tried = [...byAnswer.values()].slice(0, 2);
    for (const only of ["stdin", "file"] as const)
      if (await this.#answersAlike(tried, (rows) => rows, only)) return only;
    return "both";
  }

  /** Whether it is right on every input of one row, and takes no notice of any later row. It wants all on one line. */
  async takesOnlyFirstRow(): Promise<boolean> {
    const single = this.trials.filter(({ rows }) => rows.length === 1);
    if (single.length === 0 || !single.every(isRight) || this.channel.protocol.size) return false;
    const failed = this.#answered.filter((trial) => !isRight(trial)).slice(-TRIES);
    return failed.length > 0 && this.#answersAlike(failed, (rows) => rows.slice(0, 1));
  }

  /** Whether it takes no notice of what the first row holds. That row has then answered a question. */
  async skipsFirstRow(): Promise<boolean> {
    const tried = this.#answered.filter(({ rows }) => rows[0] !== rows.at(-1)).slice(0, TRIES);
    return tried.length > 1 && this.#answersAlike(tried, (rows) => rows.with(0, rows[rows.length - 1]));
  }

  async #answersAlike(
    trials: Trial[],
    changed: (rows: Trial["rows"]) => Trial["rows"],
    only?: "stdin" | "file",
  ): Promise<boolean> {
    const { runner, channel } = this;
    for (const { rows, expected, got, work } of trials) {
      const run = (share: number) => runner.run(channel.protocol, changed(rows), share, only);
      const share = Math.min(1, SPARE_WORK + 4 * work);
      let response = await run(share);
      // A solution that waits does little work, so passing a share of the limit says nothing of how it reads.
      if (share < 1 && isLimit(response.fault)) response = await run(1);
      const given = readAnswer(channel, response, expected);
      if ((given && shortened(given, LONGEST_ANSWER)) !== got[channel.answer]) return false;
    }
    return true;
  }
}
