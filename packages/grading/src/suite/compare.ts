/** Whether an answer is right. Text is compared whole, a token at a time, and numbers by their value. */
import type { Puzzle } from "@orecart/core/puzzle";
import type { Question, Value } from "./question.ts";

/** How far a fraction may be off, absolutely or relatively. */
const TOLERANCE = 1e-9;
/**
 * Matches a number in any usual notation. Digits with a leading zero do not match, because they are text such as a
 * code or a binary number.
 */
const NUMBER = /^([+-]?)(0|[1-9]\d*|(?=\.\d))(?:\.(\d*))?(?:e([+-]?\d{1,3}))?$/i;
/** Matches a whole number in its plain form. */
const WHOLE = /^-?(?:0|[1-9]\d*)$/;

export const tokensOf = (text: string): string[] => text.match(/\S+/g) ?? [];

/** `tolerance` is the puzzle's own, which applies to whole numbers too. */
export function isSameAnswer(given: string, expected: Value, tolerance?: number): boolean {
  const [got, wanted] = [tokensOf(given), tokensOf(String(expected))];
  return got.length === wanted.length && wanted.every((token, at) => isSameToken(got[at], token, tolerance));
}

/** How a puzzle says which answers are right. */
export type Checking = Pick<Puzzle, "answers" | "tolerance" | "accepts">;

/** Says of each answer whether it is right. The puzzle's `accepts` is asked only if all of them were given. */
export function checkAnswers(
  puzzle: Checking,
  question: Question,
  given: readonly (string | undefined)[],
): boolean[] {
  const { rows, expected } = question;
  const same = expected.map(
    (value, at) => given[at] !== undefined && isSameAnswer(given[at], value, puzzle.tolerance),
  );
  if (!puzzle.accepts || expected.some((_, at) => given[at] === undefined)) return same;
  const byName = <T>(values: readonly T[]) =>
    Object.fromEntries(puzzle.answers.map((name, at) => [name, values[at]]));
  let isAccepted: unknown;
  try {
    isAccepted = puzzle.accepts(byName(given as string[]), byName(expected), [...rows], {});
  } catch (error) {
    throw new Error(`the puzzle's accepts threw ${error}`);
  }
  if (typeof isAccepted !== "boolean")
    throw new Error("the puzzle's accepts returned neither true nor false");
  // If they are rejected together, one that equals the expected answer may still earn its share.
  return isAccepted || !same.includes(false) ? same.map(() => isAccepted === true) : same;
}

/** Whether an answer is a single number. That includes a bigint, which is held as text. */
export function isNumeric(value: Value): boolean {
  return typeof value === "number" || WHOLE.test(value);
}

function isSameToken(given: string, expected: string, tolerance?: number): boolean {
  if (given === expected) return true;
  if (tolerance && NUMBER.test(given) && NUMBER.test(expected))
    return Math.abs(Number(given) - Number(expected)) <= tolerance * Math.max(1, Math.abs(Number(expected)));
  if (WHOLE.test(expected)) return wholeNumberIn(given) === expected;
  const value = Number(expected);
  if (String(value) !== expected || !NUMBER.test(given)) return false;
  const allowed = Number.isInteger(value) ? 0 : (tolerance ?? TOLERANCE) * Math.max(1, Math.abs(value));
  return Math.abs(Number(given) - value) <= allowed;
}

/** The exact digits of a whole number however it is written, as `42.0` or `4.2e1`. Undefined for anything else. */
export function wholeNumberIn(text: string): string | undefined {
  const [, sign, whole, fraction = "", exponent = 0] = NUMBER.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const digits = BigInt(sign + whole + fraction);
  const shift = Number(exponent) - fraction.length;
  const scale = 10n ** BigInt(Math.abs(shift));
  if (shift >= 0) return String(digits * scale);
  return digits % scale === 0n ? String(digits / scale) : undefined;
}
