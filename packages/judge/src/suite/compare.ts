/** Whether an answer is right. Text is compared whole, a token at a time, and numbers by their value. */
import type { Value } from "./question.ts";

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

export function isSameAnswer(given: string, expected: Value): boolean {
  const [got, wanted] = [tokensOf(given), tokensOf(String(expected))];
  return got.length === wanted.length && wanted.every((token, at) => isSameToken(got[at], token));
}

/** Whether an answer is a single number. That includes a bigint, which is held as text. */
export function isNumeric(value: Value): boolean {
  return typeof value === "number" || WHOLE.test(value);
}

function isSameToken(given: string, expected: string): boolean {
  if (given === expected) return true;
  if (WHOLE.test(expected)) return wholeNumberIn(given) === expected;
  const value = Number(expected);
  if (String(value) !== expected || !NUMBER.test(given)) return false;
  const allowed = Number.isInteger(value) ? 0 : TOLERANCE * Math.max(1, Math.abs(value));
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
