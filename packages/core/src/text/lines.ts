import { OrecartError } from "../error.ts";
import { rowsOfJson, tryJson } from "./json.ts";
import { type Line, slice, type Tidied, tidied } from "./tidied.ts";

/** Each line costs an object, so a file of nothing but line ends must be refused before it is split. */
const MAX_LINES = 1_000_000;

// `\s` covers no-break spaces and the byte order mark; the rest are zero-width, or DOS's end-of-file mark.
// biome-ignore lint/suspicious/noControlCharactersInRegex: see above
const BLANK = /\s|[\u200b-\u200f]|\u2060|\x1a/;

export const FOR_SEVERAL = "expected one a file (for several, use JSON Lines)";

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

export function trimText(text: string): string {
  return trim({ text, number: 1, columnOf: countFromOne }).text;
}

/**
 * Refuses text that looks like several inputs. Blank lines after every row are only spacing, but blank lines
 * between just some rows separate one input from another.
 */
export function requireOneBlock(lines: Line[], noun: string): void {
  const gaps = lines.slice(1).map((line, index) => line.number - lines[index].number);
  const narrowest = gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  const wider = gaps.findIndex((gap) => gap > narrowest);
  if (wider < 0) return;
  throw new OrecartError(
    "ambiguous",
    `found a blank line between rows, which looks like two ${noun}s; ${FOR_SEVERAL}`,
    { line: lines[wider].number + 1, column: 1 },
  );
}

/**
 * Finds the rows of an input whose form is not known. Indents and blank lines between rows may mean something, so
 * this removes only line ends, trailing blanks, and blank lines at the start and the end.
 */
export function tidyLines(text: string): Tidied {
  const json = /^\s*(?:\[\s*"|\{)/.test(text) ? tryJson(text) : undefined;
  if (Array.isArray(json) || Array.isArray((json as { rows?: unknown } | undefined)?.rows)) {
    return { rows: rowsOfJson(json), notes: [], locate: (error) => error };
  }
  const lines = splitLines(text).map((line) => {
    const content = trim(line);
    return slice(line, 0, content.text === "" ? 0 : content.columnOf(content.text.length - 1));
  });
  const isFilled = lines.map((line) => line.text !== "");
  if (!isFilled.includes(true)) throw new OrecartError("empty", "found an empty file; expected an input");
  return tidied(lines.slice(isFilled.indexOf(true), isFilled.lastIndexOf(true) + 1), []);
}
