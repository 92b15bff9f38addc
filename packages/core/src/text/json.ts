import { describeValue, OrecartError } from "../error.ts";
import { hasMoreThan } from "./tidied.ts";

/** The rows in a parsed `["S.*"]` or `{"rows": ["S.*"]}`. */
export function rowsOfJson(value: unknown): string[] {
  const rows = Array.isArray(value) ? value : (value as { rows?: unknown } | null)?.rows;
  if (!Array.isArray(rows)) {
    throw new OrecartError(
      "bad-input",
      `found ${rows === undefined ? describeValue(value) : `${describeValue(rows)} as "rows"`} in JSON; expected an array of rows, or an object with one as "rows"`,
    );
  }
  const odd = rows.findIndex((row) => typeof row !== "string");
  if (odd < 0) return rows;
  const hint = typeof rows[odd] === "object" ? " (for several grids, use JSON Lines)" : "";
  throw new OrecartError(
    "bad-input",
    `found ${describeValue(rows[odd])} as row ${odd + 1} in JSON; expected a string${hint}`,
  );
}

/**
 * JSON with more values than this is not parsed. A parsed value takes many times the memory of its text, and rows
 * never need this many.
 */
const MOST_VALUES = 2_000_000;

/** Parses JSON. Returns undefined if the text is not JSON, or has too many values to hold. */
export function tryJson(text: string): unknown {
  if (text.length > MOST_VALUES && hasMoreThan(MOST_VALUES, /[[{,]/g, text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
