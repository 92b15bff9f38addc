/** Watches a run of `score`, in memory that does not grow with it, and writes its page at the end. */

import type { Puzzle } from "@orecart/core/puzzle";
import { grouped } from "@orecart/messages";
import type { Observer, RunOptions } from "@orecart/pipeline";
import { writeWhole } from "@orecart/pipeline";
import { columnsOf, illustratorOf, type PuzzleOptions } from "@orecart/puzzles";
import { optionsOf } from "@orecart/report/drawing";
import { type Histogram, scorePage } from "@orecart/report/score";
import { type Input, nameOf } from "@orecart/sources";
import type { Leaderboard } from "../leaderboard/leaderboard.ts";
import type { ScoreRunOptions } from "../options/score.ts";
import { EvenBins } from "../reports/bins.ts";
import { Causes, isProblem } from "../reports/causes.ts";
import { shardNote, titleOf } from "../reports/heading.ts";
import { TableRows } from "../reports/table-rows.ts";
import { readAgain } from "./find-entry.ts";
import { RunTotals } from "./runs.ts";

/**
 * An input of up to this many characters, enough for a grid of 128 × 128, travels with its row. The limit is low
 * because thousands of rows are in flight at once.
 */
const LONGEST_KEPT_INPUT = 20_000;

export async function scoreReport(
  out: string,
  inputs: readonly Input[],
  puzzle: Puzzle,
  options: PuzzleOptions,
  flags: RunOptions & Pick<ScoreRunOptions, "split" | "with"> & { puzzle?: string },
  board?: Leaderboard,
): Promise<{ observer: Observer; keepInput?: number }> {
  const paths = inputs.filter((input) => typeof input === "string");
  const illustrator = await illustratorOf(puzzle, options);
  const runs = puzzle.runs && new RunTotals(puzzle.runs);
  const compared = flags.expect && !flags.shard ? ["expected", "match"] : [];
  const table = new TableRows(
    ["file", "status", ...columnsOf(puzzle), ...compared, "message", ...(flags.with ?? [])],
    puzzle,
    illustrator.replay !== undefined,
    board !== undefined,
  );
  const statuses: Record<string, number> = { ok: 0, invalid: 0, unreadable: 0, undecided: 0 };
  const spreads = puzzle.answers.map((column) => ({
    column,
    values: new EvenBins(),
    unanswered: 0,
    others: 0,
  }));
  const causes = new Causes(puzzle.answers);
  let matches = 0;

  const histogramOf = ({ column, values, unanswered }: (typeof spreads)[number]): Histogram => {
    const aside = unanswered > 0 ? `, leaving out ${grouped(unanswered)} at -1` : "";
    const note = `From ${grouped(values.least)} to ${grouped(values.most)}${aside}.`;
    const title =
      column[0].toUpperCase() +
      column
        .slice(1)
        .replace(/(?<=\D)\d+$/, " $&")
        .replaceAll("_", " ");
    return { title, note, x: column, y: "inputs", scale: "linear", bins: values.bins };
  };

  const observer: Observer = {
    add(row) {
      table.add(row, isProblem(row) ? causes.add(row) : undefined);
      if (row.match === "missing") return;
      if (row.match === "yes") matches++;
      statuses[String(row.status)]++;
      if (row.status !== "ok") return;
      runs?.add(row);
      for (const spread of spreads) {
        const value = row[spread.column];
        if (value === -1) spread.unanswered++;
        else if (Number.isSafeInteger(value)) spread.values.add(value as number);
        else spread.others++;
      }
    },
    async finish() {
      const given = optionsOf({
        ...options,
        split: flags.split,
        include: flags.include,
        exclude: flags.exclude,
        expect: flags.expect,
      });
      const page = scorePage({
        title: titleOf(inputs.map(nameOf)),
        puzzle: illustrator,
        description: `Scored as the ${puzzle.name} puzzle${given && `, with ${given}`}.${shardNote(flags.shard)}`,
        showFlags: optionsOf({
          puzzle: flags.puzzle === "cart" ? undefined : flags.puzzle,
          ...options,
          split: flags.split,
          nameEncoding: flags.nameEncoding,
        }),
        statuses,
        totals: [
          ...(runs?.totals ?? []),
          ...(compared.length > 0 ? [{ label: "as expected", value: grouped(matches) }] : []),
        ],
        histograms: [
          ...spreads.filter(({ others }) => others === 0).map(histogramOf),
          ...(runs ? [runs.histogram] : []),
        ],
        longest: (await runs?.longest((file) => readAgain(file, paths, puzzle, flags))) ?? [],
        longestNote: puzzle.runs?.note,
        leaderboard: board,
        problems: causes.problems,
        ...table.table,
      });
      writeWhole(out, page);
    },
  };
  return {
    observer,
    keepInput: runs || illustrator.replay ? LONGEST_KEPT_INPUT : undefined,
  };
}
