import { OrecartError } from "../error.ts";

/** A piece of the original text that remembers where it stood. */
export type Line = {
  text: string;
  /** The line's number in the original text, counted from 1. */
  number: number;
  /** The original column of `text[index]`, counted from 1. */
  columnOf(index: number): number;
};

export type Tidied = {
  rows: string[];
  /** What was passed over, such as a title. */
  notes: string[];
  /** Takes an error about `rows`, and gives the same error with its place in the original text. */
  locate(error: OrecartError): OrecartError;
};

export function tidied(lines: Line[], notes: string[]): Tidied {
  return {
    rows: lines.map((line) => line.text),
    notes,
    locate(error) {
      const line = error.line === undefined ? undefined : lines[error.line - 1];
      if (!line) return error;
      const column = error.column === undefined ? undefined : line.columnOf(error.column - 1);
      return new OrecartError(error.code, error.reason, { line: line.number, column });
    },
  };
}

export function positionOf(line: Line, index = 0) {
  return { line: line.number, column: line.columnOf(index) };
}

/** The part of a line from `start` to `end`. */
export function slice(line: Line, start: number, end?: number): Line {
  return {
    text: line.text.slice(start, end),
    number: line.number,
    columnOf: (index) => line.columnOf(start + index),
  };
}

export function hasMoreThan(most: number, pattern: RegExp, text: string): boolean {
  let count = 0;
  for (const _ of text.matchAll(pattern)) if (++count > most) return true;
  return false;
}

/** A line may have at most this many cells or replacements, since each costs an object while it is tidied. */
export const MAX_PIECES = 1_000_000;

export function tooManyPieces(line: Line): OrecartError {
  const reason = `found more than ${MAX_PIECES} pieces to tidy; expected at most that many in a line of an untidy file`;
  return new OrecartError("too-large", reason, positionOf(line));
}

/** Replaces each match, and keeps track of the columns. The pattern must be global. */
export function rewrite(line: Line, pattern: RegExp, replace: (match: string) => string): Line {
  if (line.text.length > MAX_PIECES && hasMoreThan(MAX_PIECES, pattern, line.text)) throw tooManyPieces(line);
  const text = line.text.replace(pattern, replace);
  if (text === line.text) return line;
  const columnOf = (index: number) => {
    let growth = 0;
    for (const { 0: match, index: start } of line.text.matchAll(pattern)) {
      if (index < start + growth) break;
      const { length } = replace(match);
      if (index < start + growth + length) return line.columnOf(start);
      growth += length - match.length;
    }
    return line.columnOf(index - growth);
  };
  return { text, number: line.number, columnOf };
}

/** Text from the file, short enough for a message. */
export function excerpt(text: string): string {
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}
