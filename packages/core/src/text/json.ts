import { describeValue } from "../describe.ts";
import { OrecartError } from "../error.ts";

/** The rows in a parsed `["S.*"]` or `{"rows": ["S.*"]}`. */
export function rowsOfJson(value: unknown): string[] {
  const rows = Array.isArray(value) ? value : (value as { rows?: unknown } | null)?.rows;
  if (!Array.isArray(rows)) {
    throw new OrecartError(
      "bad-input",
      `found ${describeValue(value)} in JSON; expected an array of rows, or an object with one as "rows"`,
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

export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
