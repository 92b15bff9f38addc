/** Compares rows with claimed answers, or with an earlier run. */
import { isDeepStrictEqual } from "node:util";
import { tryJson } from "@orecart/core/internal";
import { causeOf, RunError, valueText } from "@orecart/messages";
import type { Claims } from "../job.ts";
import { unescapeCell } from "./cell-text.ts";
import { Pairing } from "./expect-pairing.ts";
import { readClaimTable } from "./expect-table.ts";
import type { Row } from "./format.ts";
import { InnerNames, withoutDot } from "./inner-names.ts";

/** How many names are kept for each kind of match, for the summary. */
const SHOWN = 5;

type Match = "yes" | "no" | "unlisted" | "missing";

export class Expectations {
  /** How many rows had each outcome, and the first few names. */
  readonly outcomes: Record<Match, { count: number; names: string[] }> = {
    yes: { count: 0, names: [] },
    no: { count: 0, names: [] },
    unlisted: { count: 0, names: [] },
    missing: { count: 0, names: [] },
  };
  /** The columns that a row gains. */
  readonly columns: [claim: string, match: "match"];
  readonly #records: string[][];
  readonly #nameAt: number;
  /** How to recognise a renamed row. It is unset unless the file has one of the columns that this needs. */
  readonly #identity: Claims["identity"] | undefined;
  readonly #details: { column: string; at: number }[];
  readonly #answers: { column: string; at: number }[];
  readonly #alsoCompared: { column: string; at: number }[];
  readonly #pairing: Pairing;
  /** This is unset if every claim has a whole name. */
  readonly #innerNames: InnerNames | undefined;

  /** `key` is the column that names a row. The file must have at least one of `answers`. `paths` are the run's inputs. */
  constructor(
    path: string,
    readonly key: string,
    answers: string[],
    claims?: Claims,
    paths: readonly string[] = [],
  ) {
    try {
      const { records, columnIndexOf } = readClaimTable(path, key, answers);
      const placed = (columns: string[]) =>
        columns.map((column) => ({ column, at: columnIndexOf(column) })).filter(({ at }) => at >= 0);
      this.columns = [claims?.column ?? "expected", "match"];
      this.#records = records;
      this.#nameAt = columnIndexOf(key);
      this.#details = placed(claims?.identity.columns ?? []);
      this.#identity = this.#details.length > 0 ? claims?.identity : undefined;
      this.#answers = placed(answers);
      this.#alsoCompared = placed(claims?.alsoCompared ?? []);
      const names = records.map((cells) => withoutDot(textOf(cells[this.#nameAt])));
      const innerNames = new InnerNames(paths);
      this.#innerNames = names.every((name) => innerNames.isWhole(name)) ? undefined : innerNames;
      this.#pairing = new Pairing(names, (index) => this.#identity?.of(this.#rowAt(index)) ?? names[index]);
    } catch (error) {
      throw new RunError("cannot-read", `cannot use ${path} for --expect: ${causeOf(error)}`);
    }
  }

  /** Gives the row its claim and its `match`. */
  check(row: Row): Row {
    const index = this.#claimOf(row);
    if (index < 0) return this.#record(row, "unlisted");
    const cells = this.#records[index];
    const claim = this.#answers.map(({ column, at }) => claimIn(cells[at], row[column]));
    const agrees = this.#answers.every(({ column }, index) => claim[index] === answerText(row[column]));
    const restAgrees = this.#alsoCompared.length === 0 || this.#compareRest(row, cells);
    return this.#record(row, agrees && restAgrees ? "yes" : "no", claim);
  }

  /**
   * The inner name is tried first, unless it reads as a whole one too. In a folder `in` with `a` and `in/a`, the claim
   * `in/a` is then left for the second file.
   */
  #claimOf(row: Row): number {
    const name = withoutDot(String(row[this.key]));
    const take = (as: string) => this.#pairing.take(as, this.#identity?.of(row) ?? as, this.#countUnlisted);
    const innerNames = this.#innerNames;
    const parts = innerNames?.split(name);
    if (!innerNames || !parts) return take(name);
    const takeInner = (isLastTry: boolean) => {
      const index = take(parts.inner);
      if (index >= 0 || isLastTry) innerNames.requireOneMeaning(parts, index >= 0);
      return index;
    };
    const early = innerNames.isWhole(parts.inner) ? -1 : takeInner(false);
    const index = early >= 0 ? early : take(name);
    return index >= 0 ? index : takeInner(true);
  }

  /** A spreadsheet may have saved these numbers with a decimal comma, or with zeros at the end. */
  #compareRest(row: Row, cells: string[]): boolean {
    const claimed = this.#alsoCompared.flatMap(({ column, at }) => {
      const text = textOf(cells[at]).trim().replace(",", ".");
      return text === "" ? [] : [[column, text] as const];
    });
    row.earlier = Object.fromEntries(claimed);
    return claimed.every(
      ([column, text]) => row[column] === undefined || Number(row[column]) === Number(text),
    );
  }

  /** A row for each claim that no input answered. */
  *leftOver(): Generator<Row> {
    for (const index of this.#pairing.free()) {
      const cells = this.#records[index];
      const row = {
        ...this.#rowAt(index),
        status: "unreadable",
        cause: "missing",
        message: "expected, but not among the inputs",
      };
      yield this.#record(
        row,
        "missing",
        this.#answers.map(({ at }) => claimIn(cells[at])),
      );
    }
  }

  get failed(): boolean {
    const { no, unlisted, missing } = this.outcomes;
    return no.count + unlisted.count + missing.count > 0;
  }

  /** Returns a row of just the cells that identify a claim. */
  #rowAt(index: number): Row {
    const cells = this.#records[index];
    const row: Row = { [this.key]: withoutDot(textOf(cells[this.#nameAt])) };
    for (const { column, at } of this.#details) row[column] = textOf(cells[at]) || undefined;
    return row;
  }

  readonly #countUnlisted = (name: string) => this.#count("unlisted", name);

  #count(match: Match, name: unknown): void {
    const outcome = this.outcomes[match];
    outcome.count++;
    if (outcome.count <= SHOWN) outcome.names.push(String(name));
  }

  #record(row: Row, match: Match, claim: string[] = []): Row {
    this.#count(match, row[this.key]);
    const text = claim.length === 1 ? claim[0] : claim.join(" ").trim();
    // A number stays one, so that -1 is not escaped as a formula.
    row[this.columns[0]] = String(Number(text)) === text && text !== "NaN" ? Number(text) : text || undefined;
    row.match = match;
    return row;
  }
}

const answerText = (value: unknown = "") => valueText(value);

function textOf(cell = ""): string {
  return cell.startsWith("'") || cell.includes("\\x") ? unescapeCell(cell) : cell;
}

/**
 * Rewrites a claimed answer in the form that the output uses. A cell that already equals the answer is left alone,
 * because an answer that is text may look like a number.
 */
function claimIn(cell = "", value?: unknown): string {
  const answer = answerText(value);
  if (cell === answer || textOf(cell) === answer) return answer;
  if (typeof value === "object" || typeof value === "boolean") {
    // Spreadsheets save a boolean in capitals, and JSON Lines does not tell null from an empty cell.
    const json = textOf(cell).replace(/^\s*(?:true|false)\s*$/i, (word) => word.toLowerCase()) || "null";
    return isDeepStrictEqual(tryJson(json), value) ? answer : textOf(cell);
  }
  const text = cell.trim().replace(/^'/, "").replace(/^[−–]/, "-");
  // `1.000` means a thousand in some countries and one in others, so it is not rewritten.
  const whole = /^([+-]?(?:\d+|[1-9]\d{0,2}(?:(?:,\d{3})+|(?:\s\d{3})+)))(?:[.,]00?)?$/.exec(text);
  if (whole) return String(BigInt(whole[1].replace(/[,\s]/g, "")));
  return /^-?\d(?:\.\d+)?e\+?\d\d?$/i.test(text) ? String(Number(text)) : text;
}
