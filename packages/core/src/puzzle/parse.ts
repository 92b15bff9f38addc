// Parsers for the values of flags. Each throws an Error that says what was expected.
import { OrecartError } from "../error.ts";
import { oneOf, wholeNumber } from "../options.ts";

/** Takes `1_000` and `1e9` too. */
export function parseWhole(min: number, max?: number): (text: string) => number {
  return (text) => {
    const value = /^\d[\d_]*(e\d+)?$/.test(text) ? Number(text.replaceAll("_", "")) : Number.NaN;
    return expecting(() => wholeNumber("it", value, min, max));
  };
}

export function parseChoice<T extends string>(choices: readonly T[]): (text: string) => T {
  return (text) => expecting(() => oneOf("it", text, choices));
}

/** Whoever calls a parser names the flag and its value, so only the expectation is kept. */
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
