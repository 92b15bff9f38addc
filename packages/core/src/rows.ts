import { counted, describeCharacter, describeValue, OrecartError } from "./error.ts";

/** The rows of clean input: an array of them, or text with LF or CRLF line ends and any blank lines at its end. */
export function toRows(input: string | readonly string[]): readonly string[] {
  if (Array.isArray(input)) return input;
  if (typeof input !== "string") {
    throw new OrecartError("bad-input", `found ${describeValue(input)}; expected text or an array of rows`);
  }
  const text = withoutBlankEnd(input);
  return text === "" ? [] : text.split(text.includes("\r") ? /\r?\n/ : "\n");
}

/** The text up to the end of its last line that is not blank. */
export function withoutBlankEnd(text: string): string {
  const { length } = text.trimEnd();
  const end = length === 0 ? 0 : text.indexOf("\n", length);
  return end < 0 ? text : text.slice(0, text[end - 1] === "\r" ? end - 1 : end);
}

/**
 * The first fault in what should be a rectangle of `squares`, if there is one.
 * A fast parser only notices that something is wrong, and leaves the explaining to this.
 */
export function findGridFault(
  rows: readonly string[],
  squares: string,
  noun: string,
): OrecartError | undefined {
  for (const [index, row] of rows.entries()) {
    const line = index + 1;
    if (typeof row !== "string") {
      return new OrecartError("bad-input", `found ${describeValue(row)}; expected a string`, { line });
    }
    for (let col = 0; col < row.length; col++) {
      if (squares.includes(row[col])) continue;
      const reason = `found ${describeCharacter(row, col)}; expected one of ${[...squares].join(" ")}`;
      return new OrecartError("unknown-character", reason, { line, column: col + 1 });
    }
    const width = rows[0].length;
    if (row.length !== width) {
      const reason = `found a row of ${counted(row.length, "square")}; expected ${width}, like the first row`;
      return new OrecartError("ragged", reason, { line, column: Math.min(row.length, width) + 1 });
    }
  }
  if (rows.length > 0 && rows[0] !== "") return undefined;
  return new OrecartError("empty", `found no squares; expected a ${noun} of at least one`);
}
