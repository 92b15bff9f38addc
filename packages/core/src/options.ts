import { describeValue, OrecartError } from "./error.ts";

export function wholeNumber(
  name: string,
  value: unknown,
  min: number,
  max = Number.MAX_SAFE_INTEGER,
): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  if (typeof value === "bigint" && value >= min && value <= max) return Number(value);
  const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
  throw new OrecartError(
    "bad-option",
    `${name} is ${describeValue(value)}; expected a whole number ${range}`,
  );
}

/** Checks the option `maxSteps`. It may be `Infinity`, and a bigint too large to reach means the same. */
export function stepBudget(value: unknown, fallback: number): number {
  if (value === undefined) return fallback;
  const isEndless = value === Infinity || (typeof value === "bigint" && value > Number.MAX_SAFE_INTEGER);
  return isEndless ? Infinity : wholeNumber("maxSteps", value, 0);
}

export function oneOf<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw new OrecartError(
    "bad-option",
    `${name} is ${describeValue(value)}; expected one of ${choices.join(", ")}`,
  );
}

/** Checks a count of any size. A `number` above 2^53 - 1 is refused, since it may already have been rounded. */
export function bigCount(name: string, value: unknown): bigint {
  const isWhole = typeof value === "bigint" || (typeof value === "number" && Number.isSafeInteger(value));
  if (isWhole && value >= 0) return BigInt(value);
  throw new OrecartError(
    "bad-option",
    `${name} is ${describeValue(value)}; expected a whole number of at least 0, as a bigint if above 2^53 - 1`,
  );
}
