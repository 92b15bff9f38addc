/** Groups the rows that went wrong by what went wrong, keeping a count and the first few of each. */

import type { OrecartErrorCode } from "@orecart/core";
import { commonMessage, kindOfMessage, shortened, valueText } from "@orecart/messages";
import type { Row } from "@orecart/pipeline";
import type { CauseGroup } from "@orecart/report/score";

/** How many examples are kept of each cause. */
const EXAMPLES = 5;
/**
 * Causes beyond this many are counted as "other causes". Our own messages have far fewer kinds, so only varied
 * system errors reach it.
 */
const MOST_CAUSES = 80;
/** Causes, file names and messages are cut to this many characters. */
const MOST_CHARACTERS = 200;

/** How a report words each reason for an input being invalid. */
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

/** How a report words each way in which a row can fail --expect. */
const MISMATCHES: Record<string, string> = {
  no: "differs from the expected answer",
  unlisted: "not in the expected file",
  missing: "expected, but not among the inputs",
};

function causeOf({ status, cause, message, otherPuzzle }: Row): string {
  const text = String(message);
  // What follows a semicolon is advice for the command line, which the examples under a cause still give.
  if (status !== "invalid") return shortened(text.split("; ")[0], MOST_CHARACTERS);
  if (otherPuzzle) return `looks like the ${otherPuzzle} puzzle`;
  return INVALID[cause as OrecartErrorCode] ?? String(cause);
}

export function isProblem(row: Row): boolean {
  return row.status !== "ok" || (row.match !== undefined && row.match !== "yes");
}

/** The index of a row's cause among the problems, and whether the row is one of its examples. */
export type Filed = { cause: number; isExample: boolean };

/** Describes the expected and the actual answer of a row that did not match. */
export function claimOf(row: Row, answers: readonly string[]): string | undefined {
  if (row.match !== "no") return undefined;
  const got = answers
    .flatMap((column) => (row[column] === undefined ? [] : valueText(row[column])))
    .join(" ");
  return `Expected ${row.expected ?? "no answer"}, got ${got || "no answer"}.`;
}

export class Causes {
  readonly problems: CauseGroup[] = [];
  readonly #indexes = new Map<string, number>();

  constructor(private readonly answers: readonly string[]) {}

  add(row: Row): Filed {
    const isMismatch = row.status === "ok" || row.match === "missing";
    const status = isMismatch ? "mismatch" : String(row.status);
    let cause = isMismatch ? MISMATCHES[String(row.match)] : causeOf(row);
    let kind = status + kindOfMessage(cause);
    if (this.#indexes.size >= MOST_CAUSES && !this.#indexes.has(kind)) {
      cause = "other causes";
      kind = status + cause;
    }
    let index = this.#indexes.get(kind);
    if (index === undefined) {
      index = this.problems.length;
      this.problems.push({ status, cause, count: 0, examples: [] });
      this.#indexes.set(kind, index);
    }
    const problem = this.problems[index];
    problem.cause = commonMessage(problem.cause, cause);
    problem.count++;
    const isExample = problem.count <= EXAMPLES;
    if (isExample) {
      const message = isMismatch ? (claimOf(row, this.answers) ?? "") : String(row.message);
      problem.examples.push({
        file: shortened(String(row.file), MOST_CHARACTERS),
        message: shortened(message, MOST_CHARACTERS),
      });
    }
    return { cause: index, isExample };
  }
}
