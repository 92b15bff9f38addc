/**
 * A value that a script prints is its claim only if no other could as well be. A line of debugging may hold the right
 * value, with a wrong answer stated below it.
 */
import { isSameAnswer, type Question, type Value } from "@orecart/grading";
import { withoutMeasurements } from "./labels.ts";

/** A line with one of these holds a time, which varies by itself. */
const TIMING = /\b(?:time|took|elapsed|duration|runtime)/i;
const NUMBER = /(?<![\w.])-?\d+(?:,\d{3})*(?:\.\d+)?(?:e[+-]?\d+)?(?![\w])/gi;

/** `texts` has a text for each sample. This gives the numbers in each that depend on its input, in order. */
export function varyingNumbers(texts: readonly string[], samples: readonly Question[]): string[][] {
  const lists = texts.map((text, at) => {
    const lines = text.split("\n").filter((line) => !TIMING.test(line));
    const numbers = withoutMeasurements(lines.join("\n")).match(NUMBER) ?? [];
    const mayBeFraction = samples[at].expected.some((value) => String(value).includes("."));
    return numbers
      .filter((number) => mayBeFraction || !/\.\d*[1-9]|e-/i.test(number))
      .map((number) => number.replaceAll(",", ""));
  });
  if (lists.every(({ length }) => length === lists[0].length))
    return lists.map((list) => list.filter((number, at) => lists.some((other) => other[at] !== number)));
  const sets = lists.map((list) => new Set(list));
  return lists.map((list) => list.filter((number) => sets.some((set) => !set.has(number))));
}

/**
 * Whether the `others`, a text for each sample, hold more than `allowed` values that depend on the input and are
 * neither the value itself nor a right answer.
 */
export function hasRivals(
  others: readonly string[],
  values: readonly (string | undefined)[],
  { samples, allowed, tolerance }: { samples: readonly Question[]; allowed: number; tolerance?: number },
): boolean {
  return varyingNumbers(others, samples).some((numbers, at) => {
    const harmless: Value[] = [...[values[at] ?? []].flat(), ...samples[at].expected];
    const rivals = numbers.filter(
      (number) => !harmless.some((value) => isSameAnswer(number, value, tolerance)),
    );
    return new Set(rivals).size > allowed;
  });
}

/**
 * For a script that is right nowhere, its last value on each sample, or the one that has `later` others after it.
 * A value that is always the input's height or width only reports what was read.
 */
export function lastValues(
  texts: readonly string[],
  samples: readonly Question[],
  later: number,
): (string | undefined)[] {
  const values = varyingNumbers(texts, samples).map((numbers) =>
    numbers.at(-1 - Math.min(later, numbers.length - 1)),
  );
  const sizesOf = ({ rows }: Question) => [rows.length, rows[0].length, rows.join("").length].map(String);
  return values.every((value, at) => sizesOf(samples[at]).includes(value ?? "")) ? [] : values;
}
