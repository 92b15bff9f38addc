/**
 * Watches a run of `score`, and writes a row for each contestant at the end. Entries can be matched to contestants
 * only once all their names are known.
 */

import { type Contest, ContestNames, isPlatformRecord, type LayoutReport } from "@orecart/classroom/learners";
import type { Puzzle } from "@orecart/core/puzzle";
import { decodeText } from "@orecart/core/text";
import { RunError } from "@orecart/messages";
import { formatter, type Observer, type Row, writeWhole } from "@orecart/pipeline";
import { columnsOf } from "@orecart/puzzles";
import { type Input, isStream, Listing, nameOf } from "@orecart/sources";
import type { ScoreRunOptions } from "../options/score.ts";
import { replayInputOf } from "../reports/table-rows.ts";
import { storedDigest } from "../score/digest.ts";
import { Spool } from "./spool.ts";
import { type ContestEntry, type Standing, standingsOf } from "./standings.ts";

const refuse = (reason: string) => new RunError("bad-option", reason);

export class Leaderboard implements Observer {
  readonly file: string;
  /** The puzzle's column by which contestants are ranked. */
  readonly column: string;
  /** The columns of the leaderboard itself. */
  readonly columns: string[];
  readonly isAscending: boolean;
  /** `standings` and `layoutReport` are filled in when the run finishes. */
  standings: Standing[] = [];
  layoutReport: LayoutReport = { layouts: [], remarks: [] };
  readonly #paths: string[];
  readonly #names = new ContestNames();
  readonly #entries = new Spool<ContestEntry>();

  constructor(
    private readonly inputs: readonly Input[],
    private readonly puzzle: Puzzle,
    private readonly options: ScoreRunOptions,
  ) {
    const { leaderboard, rank, shard } = options;
    const choices = `${columnsOf(puzzle).join(", ")}, with :asc if the smallest wins`;
    if (leaderboard === undefined) throw refuse("--rank and --layout go with --leaderboard FILE");
    if (rank === undefined) throw refuse(`--leaderboard needs --rank, one of ${choices}`);
    if (shard)
      throw refuse("a shard has only some of each contestant's entries; leave out --shard or --leaderboard");
    this.column = rank.replace(/:(?:asc|desc)$/, "");
    if (!columnsOf(puzzle).includes(this.column))
      throw refuse(`--rank is ${rank}; expected one of ${choices}`);
    this.isAscending = rank.endsWith(":asc");
    const fixed = ["rank", "learner", "learner_id", "file", "entries", "refused", "same_as"];
    this.columns = fixed.toSpliced(4, 0, fixed.includes(this.column) ? `best_${this.column}` : this.column);
    this.file = leaderboard;
    this.#paths = inputs.map(nameOf);
  }

  /** The standings as rows, keyed by `columns`. */
  get rows(): Row[] {
    return this.standings.map((standing) => ({ ...standing, [this.columns[4]]: standing.value }));
  }

  add(row: Row): void {
    if (row.match === "missing") return;
    const file = String(row.file);
    const label = this.#labelOf(file, row.splitFrom as string | undefined);
    const cell = row[this.column];
    const isOk = row.status === "ok";
    const hasValue = isOk && (typeof cell === "number" || /^-?\d+$/.test(String(cell)));
    this.#names.add(label);
    this.#entries.add({
      file,
      label: label === file ? undefined : label,
      isRefused: isOk ? undefined : true,
      value: hasValue ? (cell as number | string) : undefined,
      digest: hasValue ? storedDigest(row.digest as string) : undefined,
      input: hasValue ? replayInputOf(row, this.puzzle) : undefined,
    });
  }

  async finish(): Promise<void> {
    try {
      const contest = await this.#sort();
      this.layoutReport = contest;
      this.standings = standingsOf(this.#entries, contest, this.isAscending).map((standing) =>
        standing.rank === undefined ? { ...standing, reason: this.#whyNoRank(standing) } : standing,
      );
    } finally {
      this.#entries.close();
    }
    const { header, rows } = formatter(this.columns, { format: "csv", excel: this.options.excel ?? false });
    writeWhole(this.file, header + rows(this.rows));
  }

  #whyNoRank({ entries, refused }: Standing): string {
    if (refused === entries) return "every entry was refused";
    return `no entry has a value for ${this.column}`;
  }

  /**
   * Returns the path from which an entry's contestant is found. All the inputs of a file that is split, or is JSON Lines,
   * belong to one contestant, unless that file is the only input. Then each one's id names its contestant.
   */
  #labelOf(file: string, splitFrom: string | undefined): string {
    const [first, second] = this.#paths;
    if (second === undefined && file.startsWith(`${first}#`))
      return `lines/${file.slice(first.length + 1)}.json`;
    return this.#withSlashes(splitFrom ?? file.replace(/(?<=\.(?:jsonl|ndjson)(?:\.\w+)?)#.*/is, ""));
  }

  /**
   * Turns backslashes into slashes, but only in the part that the user typed. Elsewhere a backslash is part of a
   * name.
   */
  #withSlashes(label: string): string {
    const path = label.includes("\\") && this.#paths.find((path) => label.startsWith(path));
    return path ? path.replaceAll("\\", "/") + label.slice(path.length) : label;
  }

  async #sort(): Promise<Contest> {
    const { layout } = this.options;
    const contest = this.#names.sort(layout, new Map());
    if (!contest.layouts.some((found) => found === "blackboard" || found === "gradescope")) return contest;
    // Blackboard and Gradescope keep people's names in separate files, so the inputs are listed again to read
    // those.
    const records = new Map<string, string>();
    const again = this.inputs.filter((input) => typeof input !== "string" || !isStream(input));
    const listing = new Listing(again, { ...this.options, include: [], eager: true, splitLines: false });
    for await (const batch of listing.entries()) {
      for (const entry of batch) {
        if (entry.kind !== "bytes" || !isPlatformRecord(entry.name)) continue;
        try {
          records.set(this.#withSlashes(entry.name), decodeText(entry.bytes));
        } catch {
          // If a record cannot be decoded, its contestant is named by the id in the file names.
        }
      }
    }
    return this.#names.sort(layout, records);
  }
}
