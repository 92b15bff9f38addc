// Parsers for the values of flags. Each throws an Error that says what was expected.
import { OrecartError } from "../error.ts";
import { oneOf, wholeNumber } from "../options.ts";

/** Makes a parser for a whole number from `min` to `max`. It also accepts spellings such as `1_000` and `1e9`. */
export function parseWhole(min: number, max?: number): (text: string) => number {
  return (text) => {
    const value = /^\d[\d_]*(e\d+)?$/.test(text) ? Number(text.replaceAll("_", "")) : Number.NaN;
    return expecting(() => wholeNumber("it", value, min, max));
  };
}

/**
 * TypeScript puts off a generic call that returns a plain function, until it is too late for `definePuzzle` to infer the
 * option from it. An intersection is not put off.
 */
type Parser<Value> = ((text: string) => Value) & { readonly length: number };

export function parseChoice<const T extends string>(choices: readonly T[]): Parser<T> {
  return (text) => expecting(() => oneOf("it", text, choices));
}

/**
 * Runs a check, and cuts its error down to what was expected, because the parser's caller names the flag and its
 * value.
 */
function expecting<T>(check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw new OrecartError(
      "bad-option",
      `${(error as Error).message.replace(/^.*; expected/s, "Expected")}.`,
    );
  }
}
