/** Whether an answer is right. Text is compared whole, a token at a time, and anything else by its value. */
import type { Puzzle } from "@orecart/core/puzzle";
import { bareList, printedValue } from "./printed-value.ts";
import { isStructured, type Question, type Value } from "./question.ts";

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
  if (isStructured(expected)) return isSameValue(valueIn(given, expected), expected, tolerance);
  const [got, wanted] = [tokensOf(given), tokensOf(String(expected))];
  return got.length === wanted.length && wanted.every((token, at) => isSameToken(got[at], token, tolerance));
}

/** What a text says, where the answer is structured like `expected`. */
function valueIn(text: string, expected: Value): Value | undefined {
  return (Array.isArray(expected) ? bareList(text, expected) : undefined) ?? printedValue(text, expected);
}

/** The order of an object's keys does not matter. Text within a list or an object must be the same exactly. */
export function isSameValue(given: unknown, expected: Value, tolerance?: number): boolean {
  if (typeof expected === "number")
    return typeof given === "number" && isSameToken(String(given), String(expected), tolerance);
  if (typeof expected !== "object" || expected === null) return given === expected;
  if (typeof given !== "object" || given === null || Array.isArray(given) !== Array.isArray(expected))
    return false;
  const fields = Object.entries(expected);
  return (
    fields.length === Object.keys(given).length &&
    fields.every(([key, field]) => isSameValue(Reflect.get(given, key), field, tolerance))
  );
}

/** An answer as it was printed, or a structured one as a function returned it. */
export type Given = string | { returned: unknown } | undefined;

/** How a puzzle says which answers are right. */
export type Checking = Pick<Puzzle, "answers" | "tolerance" | "accepts">;

/** Says of each answer whether it is right. The puzzle's `accepts` is asked only if all of them were given. */
export function checkAnswers(puzzle: Checking, question: Question, given: readonly Given[]): boolean[] {
  const { rows, expected } = question;
  const same = expected.map((value, at) => {
    const each = given[at];
    if (typeof each === "object") return isSameValue(each.returned, value, puzzle.tolerance);
    return each !== undefined && isSameAnswer(each, value, puzzle.tolerance);
  });
  if (!puzzle.accepts || expected.some((_, at) => given[at] === undefined)) return same;
  const byName = <T>(values: readonly T[]) =>
    Object.fromEntries(puzzle.answers.map((name, at) => [name, values[at]]));
  // Whatever way a structured answer was printed, `accepts` gets JSON.
  const got = expected.map((value, at) => {
    const each = given[at] ?? "";
    if (typeof each === "object") return JSON.stringify(each.returned);
    return isStructured(value) ? JSON.stringify(valueIn(each, value) ?? each) : each;
  });
  let isAccepted: unknown;
  try {
    isAccepted = puzzle.accepts(byName(got), byName(expected), [...rows], {});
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
  return typeof value === "number" || (typeof value === "string" && WHOLE.test(value));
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
