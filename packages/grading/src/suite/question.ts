import { findGridFault } from "@orecart/core/internal";
import type { Answer, Grading, Json, Mistake, Puzzle, Rows } from "@orecart/core/puzzle";
import { valueText } from "@orecart/messages";
import { jsonValueOf } from "@orecart/puzzles/parts";

/** A bigint is held as its digits. */
export type Value = Json;

/** Whether an answer is a list, an object, a boolean or null. Those are compared by value, and not as text. */
export function isStructured(value: Value): value is Exclude<Value, number | string> {
  return typeof value !== "number" && typeof value !== "string";
}

/** An input, and a value for each of the puzzle's answers. */
export type Question = {
  rows: Rows;
  expected: Value[];
  /** The index of a problem package's case. `rows` and `expected` then hold only the start of its files. */
  source?: number;
  /** Whether it is a teacher's own, which learners are not to see before their grades. */
  isSecret?: boolean;
};

/** Throws if the puzzle refuses the rows or gives up on them. */
export function questionOf(puzzle: Puzzle, rows: Rows): Question {
  const fault = puzzle.squares && !puzzle.checksRows && findGridFault(rows, puzzle.squares, "grid");
  if (fault) throw fault;
  const answer = puzzle.solve([...rows], {});
  const expected = valuesOf(puzzle, answer).filter((value) => value !== undefined);
  if (expected.length === puzzle.answers.length && answer.status !== "undecided") return { rows, expected };
  throw new Error(String(answer?.message ?? `solve gave no ${puzzle.answers.join(" or ")}`));
}

/** Returns a mistaken solver's answers, with undefined for each that it does not give. */
export function mistakenValues(puzzle: Puzzle, mistake: Mistake, rows: Rows): (Value | undefined)[] {
  try {
    return valuesOf(puzzle, mistake.solve([...rows]));
  } catch {
    return valuesOf(puzzle, {});
  }
}

/** Joins a case's answers with spaces, as the `expected` column shows them. */
export function joined(values: readonly Value[]): number | string {
  return values.length === 1 && typeof values[0] === "number" ? values[0] : values.map(valueText).join(" ");
}

function valuesOf({ answers }: Puzzle, answer: Answer | undefined): (Value | undefined)[] {
  return answers.map((name) => {
    const value = answer?.[name];
    if (typeof value === "bigint") return String(value);
    return typeof value === "object" ? jsonValueOf(value) : value;
  });
}

/** Returns undefined if the rows are not an input that a solution can fairly be given. */
export function tryQuestion(puzzle: Puzzle, rows: Rows, isFair?: Grading["isFair"]): Question | undefined {
  try {
    return rows.length > 0 && rows[0] !== "" && (isFair?.(rows) ?? true)
      ? questionOf(puzzle, rows)
      : undefined;
  } catch {
    return undefined;
  }
}

export function sizeOf({ rows }: Pick<Question, "rows">): number {
  return rows.join().length;
}
