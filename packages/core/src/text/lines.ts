import { OrecartError } from "../error.ts";
import { type Line, slice } from "./tidied.ts";

/** Each line costs an object, so a file of nothing but line ends must be refused before it is split. */
const MAX_LINES = 1_000_000;

// `\s` covers no-break spaces and the byte order mark; the rest are zero-width, or DOS's end-of-file mark.
// biome-ignore lint/suspicious/noControlCharactersInRegex: see above
const BLANK = /\s|[\u200b-\u200f]|\u2060|\x1a/;

export function splitLines(text: string): Line[] {
  if (text.startsWith("{\\rtf")) {
    throw new OrecartError("not-text", "found rich text (RTF); expected plain text, so save it as that");
  }
  const texts = text.split(/\r{0,2}\n|[\r\u0085\u2028\u2029]/, MAX_LINES + 1);
  requireFewLines(texts.length);
  return texts.map((line, index) => ({ text: line, number: index + 1, columnOf: countFromOne }));
}

export function requireFewLines(count: number): void {
  if (count > MAX_LINES) {
    throw new OrecartError(
      "too-large",
      `found more than ${MAX_LINES} lines; expected at most that many in an untidy file`,
    );
  }
}

const countFromOne = (index: number) => index + 1;

export function trim(line: Line): Line {
  const { text } = line;
  let start = 0;
  let end = text.length;
  while (start < end && BLANK.test(text[start])) start++;
  while (end > start && BLANK.test(text[end - 1])) end--;
  return end - start === text.length ? line : slice(line, start, end);
}

/** Blank lines may follow every row. Between only some, they part one grid from another. */
export function requireOneBlock(lines: Line[], noun: string): void {
  const gaps = lines.slice(1).map((line, index) => line.number - lines[index].number);
  const narrowest = gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  const wider = gaps.findIndex((gap) => gap > narrowest);
  if (wider < 0) return;
  throw new OrecartError(
    "ambiguous",
    `found a blank line between rows, which looks like two ${noun}s; expected one a file (for several, use JSON Lines)`,
    { line: lines[wider].number + 1, column: 1 },
  );
}
