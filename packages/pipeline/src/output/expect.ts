/** Compares rows with claimed answers, or with an earlier run. */
import { readFileSync } from "node:fs";
import { decodeText } from "@orecart/core/text";
import { causeOf, RunError } from "@orecart/messages";
import { parse } from "csv-parse/sync";
import type { Row } from "../job.ts";
import { unescapeCell } from "./cell-text.ts";

const DELIMITERS = [",", ";", "\t"];
/** How far down the header may stand, below a title or Excel's `sep=` line. */
const HEADER_LINES = 10;
const SHOWN = 5;

type Match = "yes" | "no" | "unlisted" | "missing";

export class Expectations {
  /** Claims not yet paired. A repeated name has several, in order. */
  readonly #claims = new Map<string, string[][]>();
  readonly #answers: string[];
  /** How many rows had each outcome, and the first few names. */
  readonly outcomes: Record<Match, { count: number; names: string[] }> = {
    yes: { count: 0, names: [] },
    no: { count: 0, names: [] },
    unlisted: { count: 0, names: [] },
    missing: { count: 0, names: [] },
  };

  /** `key` is the column that names a row. The file must have at least one of `answers`. */
  constructor(
    path: string,
    readonly key: string,
    answers: string[],
  ) {
    const refuse = (reason: string) =>
      new RunError("cannot-read", `cannot use ${path} for --expect: ${reason}`);
    let text: string;
    try {
      text = decodeText(readFileSync(path));
    } catch (error) {
      throw refuse(causeOf(error));
    }
    const table = findHeader(text, key, answers);
    if (!table) throw refuse(`found no header with the columns ${key} and ${answers.join(" or ")}`);
    const { header, delimiter, line } = table;
    const repeated = [key, ...answers].find(
      (column) => header.indexOf(column) !== header.lastIndexOf(column),
    );
    if (repeated) throw refuse(`line ${line}: found the column ${repeated} twice`);
    this.#answers = answers.filter((answer) => header.includes(answer));
    const [nameAt, ...answersAt] = [key, ...this.#answers].map((column) => header.indexOf(column));

    const take = (cells: string[], { lines }: { lines: number }) => {
      if (cells.every((cell) => cell.trim() === "")) return null;
      if (cells.slice(header.length).some((cell) => cell.trim() !== "") || !cells[nameAt]) {
        throw new Error(
          `line ${lines}: expected a ${key} and at most ${header.length} cells; quote a name that holds '${delimiter}'`,
        );
      }
      const name = withoutDot(unescapeCell(cells[nameAt]));
      const claim = answersAt.map((at) => normalise(cells[at] ?? ""));
      if (this.#claims.get(name)?.push(claim) === undefined) this.#claims.set(name, [claim]);
      return null;
    };
    try {
      const ends = ["\r\r\n", "\r\n", "\n", "\r"];
      const body = "\n".repeat(line) + table.body;
      parse(body, {
        delimiter,
        record_delimiter: ends,
        relax_column_count: true,
        relax_quotes: true,
        on_record: take,
      });
    } catch (error) {
      throw refuse(causeOf(error));
    }
  }

  /** The row with its `expected` and `match`. */
  check(row: Row): Row {
    const name = withoutDot(String(row[this.key]));
    const claim = this.#claims.get(name)?.shift();
    if (claim === undefined) return this.#record(row, "unlisted");
    const agrees = this.#answers.every((answer, index) => claim[index] === String(row[answer] ?? ""));
    return this.#record(row, agrees ? "yes" : "no", claim);
  }

  /** A row for each claim that no input answered. */
  *leftOver(): Generator<Row> {
    for (const [name, claims] of this.#claims) {
      for (const claim of claims) {
        const row = { [this.key]: name, status: "unreadable", message: "expected, but not among the inputs" };
        yield this.#record(row, "missing", claim);
      }
    }
  }

  get failed(): boolean {
    const { no, unlisted, missing } = this.outcomes;
    return no.count + unlisted.count + missing.count > 0;
  }

  #record(row: Row, match: Match, claim?: string[]): Row {
    const outcome = this.outcomes[match];
    if (outcome.count++ < SHOWN) outcome.names.push(String(row[this.key]));
    const text = claim?.join(" ").trim();
    // A number stays one, so that -1 is not escaped as a formula.
    return { ...row, expected: String(Number(text)) === text ? Number(text) : text || undefined, match };
  }
}

const withoutDot = (name: string) => (name.startsWith("./") ? name.slice(2) : name);

function findHeader(text: string, key: string, answers: string[]) {
  const lineEnd = /\r{0,2}\n|\r|$/g;
  for (
    let line = 1, start = 0;
    line <= HEADER_LINES && start < text.length;
    line++, start = lineEnd.lastIndex
  ) {
    const end = lineEnd.exec(text)?.index;
    for (const delimiter of DELIMITERS) {
      const header = text
        .slice(start, end)
        .split(delimiter)
        .map((cell) =>
          cell
            .replaceAll('"', "")
            .trim()
            .toLowerCase()
            .replace(/^part[ _]/, "part"),
        );
      if (header.includes(key) && answers.some((answer) => header.includes(answer))) {
        return { header, delimiter, line, body: text.slice(lineEnd.lastIndex) };
      }
    }
  }
  return undefined;
}

/** A whole number as we write it, from the ways a spreadsheet does. `1.000` could be a thousand, so it stays. */
function normalise(cell: string): string {
  const text = cell.trim().replace(/^'/, "").replace("−", "-");
  const whole = /^([+-]?\d+)(?:[.,]00?)?$/.exec(text);
  if (whole) return String(BigInt(whole[1]));
  return /^-?\d(?:\.\d+)?e\+?\d\d?$/i.test(text) ? String(Number(text)) : text;
}
