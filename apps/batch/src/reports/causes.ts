/** Groups the rows that went wrong by what went wrong, keeping a count and the first few of each. */
import type { OrecartErrorCode } from "@orecart/core";
import { shortened } from "@orecart/messages";
import type { Row } from "@orecart/pipeline";
import type { Problem } from "@orecart/report/score";

const EXAMPLES = 5;
/** Far more than our messages have kinds, so that a cause is only ever merged if the system's own vary. */
const MOST_CAUSES = 80;
const MOST_CHARACTERS = 200;

const INVALID: Partial<Record<OrecartErrorCode, string>> = {
  empty: "the file is empty",
  ragged: "rows of different lengths",
  "unknown-character": "a character that is not a square",
  "no-start": "no start",
  "many-starts": "more than one start",
  "too-large": "too large",
  "too-many-switches": "too many switches",
  syntax: "not in a form that can be read",
  duplicate: "something is given twice",
  overflow: "a number too large to be exact",
  ambiguous: "more than one possible reading",
  "not-text": "not text",
  "bad-input": "JSON that holds no rows",
};

const MISMATCHES: Record<string, string> = {
  no: "differs from the expected answer",
  unlisted: "not in the expected file",
  missing: "expected, but not among the inputs",
};

function causeOf({ status, cause, message }: Row): string {
  const text = String(message);
  if (status !== "invalid") {
    // What a message quotes or counts belongs to one input, not to the cause.
    return shortened(text.replace(/'.*'|".*"/s, "…").replace(/\b\d+(?:[.,]\d+)*\b/g, "N"), MOST_CHARACTERS);
  }
  return /looks like the \w+ puzzle/.exec(text)?.[0] ?? INVALID[cause as OrecartErrorCode] ?? String(cause);
}

export function isProblem(row: Row): boolean {
  return row.status !== "ok" || (row.match !== undefined && row.match !== "yes");
}

/** Where a row's cause stands among the problems, and whether the row is one of its examples. */
export type Filed = { cause: number; isExample: boolean };

/** Both sides of a claim that failed. */
export function claimOf(row: Row, answers: readonly string[]): string | undefined {
  if (row.match !== "no") return undefined;
  const got = answers.flatMap((column) => row[column] ?? []).join(" ");
  return `Expected ${row.expected ?? "no answer"}, got ${got || "no answer"}.`;
}

export class Causes {
  readonly problems: Problem[] = [];
  readonly #places = new Map<string, number>();

  constructor(private readonly answers: readonly string[]) {}

  add(row: Row): Filed {
    const isMismatch = row.status === "ok" || row.match === "missing";
    const status = isMismatch ? "mismatch" : String(row.status);
    let cause = isMismatch ? MISMATCHES[String(row.match)] : causeOf(row);
    if (this.#places.size >= MOST_CAUSES && !this.#places.has(status + cause)) cause = "other causes";
    const place =
      this.#places.get(status + cause) ?? this.problems.push({ status, cause, count: 0, examples: [] }) - 1;
    this.#places.set(status + cause, place);
    const problem = this.problems[place];
    const isExample = ++problem.count <= EXAMPLES;
    if (isExample) {
      const message = isMismatch ? (claimOf(row, this.answers) ?? "") : String(row.message);
      problem.examples.push({
        file: shortened(String(row.file), MOST_CHARACTERS),
        message: shortened(message, MOST_CHARACTERS),
      });
    }
    return { cause: place, isExample };
  }
}
