/** Watches a run of `score`, in memory that does not grow with it, and writes its page at the end. */
import { type Histogram, scorePage } from "@orecart/report/score";
import { grouped } from "@orecart/report/text";
import type { PipelineFlags } from "../commands/pipeline-flags.ts";
import { writeWhole } from "../output/destination.ts";
import type { Observer } from "../pipeline/job.ts";
import type { Extras } from "../pipeline/run.ts";
import { puzzleNamed } from "../puzzles/index.ts";
import { EvenBins } from "./bins.ts";
import { Causes, isProblem } from "./causes.ts";
import { optionsOf, shardNote, titleOf } from "./heading.ts";
import { requireOwnPlace } from "./place.ts";
import { Runs } from "./runs.ts";
import { TableRows } from "./table-rows.ts";

/** Holds a floor of 128 × 128. Thousands of rows are in flight at once, each with its floor. */
const LONGEST_KEPT_FLOOR = 20_000;

export function scoreReport(
  out: string,
  paths: string[],
  { puzzle: name, ...options }: { puzzle: string },
  flags: PipelineFlags,
): Extras & { keepInput?: number } {
  requireOwnPlace("--report", out, paths, { "--out": flags.out ?? "-", "--expect": flags.expect });
  const puzzle = puzzleNamed(name);
  const runs = name === "cart" ? new Runs() : undefined;
  const compared = flags.expect && !flags.shard ? ["expected", "match"] : [];
  const table = new TableRows(
    ["file", "status", ...puzzle.columns, ...compared, "message"],
    runs !== undefined,
  );
  const statuses: Record<string, number> = { ok: 0, invalid: 0, unreadable: 0, undecided: 0 };
  const spreads = puzzle.answers.map((column) => ({ column, values: new EvenBins() }));
  const causes = new Causes();
  let matches = 0;

  const histogramOf = ({ column, values }: (typeof spreads)[number]): Histogram => {
    const unanswered = statuses.ok - values.count;
    const aside = unanswered > 0 ? `, leaving out ${grouped(unanswered)} at -1` : "";
    const note = `From ${grouped(values.least)} to ${grouped(values.most)}${aside}.`;
    const title = column === "score" ? "Scores" : column.replace("part", "Part ");
    return { title, note, x: column, y: "inputs", scale: "linear", bins: values.bins };
  };

  const observer: Observer = {
    add(row) {
      table.add(row, isProblem(row) ? (causes.add(row) ? "example" : "problem") : "good");
      if (row.match === "missing") return;
      if (row.match === "yes") matches++;
      statuses[String(row.status)]++;
      if (row.status !== "ok") return;
      runs?.add(row);
      for (const { column, values } of spreads) if (row[column] !== -1) values.add(Number(row[column]));
    },
    async finish() {
      const given = optionsOf({
        ...options,
        include: flags.include,
        exclude: flags.exclude,
        expect: flags.expect,
      });
      const page = scorePage({
        title: titleOf(paths),
        description: `Scored as the ${name} puzzle${given && `, with ${given}`}.${shardNote(flags.shard)}`,
        statuses,
        totals: [
          ...(runs?.totals ?? []),
          ...(compared.length > 0 ? [{ label: "as expected", value: grouped(matches) }] : []),
        ],
        histograms: [...spreads.map(histogramOf), ...(runs ? [runs.histogram] : [])],
        longest: (await runs?.longest(flags)) ?? [],
        problems: causes.problems,
        ...table.table,
      });
      writeWhole(out, page);
    },
  };
  return { observers: [observer], outputs: [out], keepInput: runs && LONGEST_KEPT_FLOOR };
}
