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

export class Causes {
  readonly #problems = new Map<string, Problem>();

  /** Returns whether the row is one of its cause's examples. */
  add(row: Row): boolean {
    const isMismatch = row.status === "ok" || row.match === "missing";
    const status = isMismatch ? "mismatch" : String(row.status);
    let cause = isMismatch ? MISMATCHES[String(row.match)] : causeOf(row);
    if (this.#problems.size >= MOST_CAUSES && !this.#problems.has(status + cause)) cause = "other causes";
    const problem = this.#problems.get(status + cause) ?? { status, cause, count: 0, examples: [] };
    this.#problems.set(status + cause, problem);
    if (++problem.count > EXAMPLES) return false;
    const message = isMismatch
      ? row.expected === undefined
        ? ""
        : `expected ${row.expected}`
      : String(row.message);
    problem.examples.push({
      file: shortened(String(row.file), MOST_CHARACTERS),
      message: shortened(message, MOST_CHARACTERS),
    });
    return true;
  }

  get problems(): Problem[] {
    return [...this.#problems.values()];
  }
}
