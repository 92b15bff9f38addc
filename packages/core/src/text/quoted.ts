/**
 * Reads rows given as a list of strings: in JSON, in source code, or as on the puzzle's page, which does not escape
 * backslashes.
 */
import { describeCharacter, OrecartError } from "../error.ts";
import { rowsOfJson, tryJson } from "./json.ts";
import { requireFewLines } from "./lines.ts";
import { excerpt, type Line, positionOf, rewrite, slice } from "./tidied.ts";

const OPENING = /^(?:(?:export )?(?:(?:const|let|var) +)?\w{1,64} ?(?:: ?[\w<>[\] ]{1,32})? *= *)?\[/;
const QUOTED_ROW = /^(?:"[^"]{2,}"|'[^']{2,}'),?$/;
const CLOSING_QUOTE: Record<string, string> = { '"': '"', "'": "'", "`": "`", "“": "”", "‘": "’" };

/** Whether a list, as opposed to a title or a plain row, begins on this line. */
export function opensList({ text }: Pick<Line, "text">): boolean {
  return text.startsWith("{") || OPENING.test(text);
}

export function closesList({ text }: Line): boolean {
  return /[\]}];?$/.test(text);
}

/** The rows, if `lines` are a list of strings. `isValid` decides between the two ways to read backslashes. */
export function readQuoted(lines: Line[], isValid: (rows: Line[]) => boolean): Line[] | undefined {
  const [first] = lines;
  if (/^[[{]/.test(first.text)) {
    const json = tryJson(lines.map((line) => line.text).join("\n"));
    if (json !== undefined) return locateJsonRows(rowsOfJson(json), lines);
    if (lines.length > 1 && tryJson(first.text) !== undefined) {
      const reason =
        "found more after a JSON value; expected one a file (for JSON Lines, name the file .jsonl)";
      throw new OrecartError("ambiguous", reason, positionOf(lines[1]));
    }
    if (first.text.startsWith("{")) {
      const reason = 'found broken JSON; expected {"rows": ["…"]}, with each backslash doubled';
      throw new OrecartError("syntax", reason, positionOf(first));
    }
  }
  const opening = OPENING.exec(first.text);
  if (!opening && !lines.every((line) => QUOTED_ROW.test(line.text))) return undefined;

  const literal = scanStrings([slice(first, opening?.[0].length ?? 0), ...lines.slice(1)], opening !== null);
  const hasLoneBackslash = literal.some((row) => row.text.replace(/\\[\\/]/g, "").includes("\\"));
  const escaped = literal.map((row) => rewrite(row, /\\[\\/]/g, (pair) => pair[1]));
  if (hasLoneBackslash || escaped.every((row, index) => row === literal[index])) return literal;
  if (!isValid(literal)) return escaped;
  if (!isValid(escaped)) return literal;
  const show = (rows: Line[]) => excerpt(rows.map((row) => row.text).join(" | "));
  throw new OrecartError(
    "ambiguous",
    `found backslashes with two readings: ${show(literal)} as written, or ${show(escaped)} as escapes; save the rows as plain lines or as JSON`,
    positionOf(literal.find((row, index) => row !== escaped[index]) ?? first),
  );
}

/** Finds the quoted strings. Each ends at the next closing quote, since no puzzle has a quote as a square. */
function scanStrings(lines: Line[], bracketed: boolean): Line[] {
  const rows: Line[] = [];
  let closed = false;
  for (const line of lines) {
    const { text } = line;
    for (let at = 0; at < text.length; at++) {
      const character = text[at];
      if (/\s/.test(character) || character === (closed ? ";" : ",")) continue;
      const end = character in CLOSING_QUOTE ? text.indexOf(CLOSING_QUOTE[character], at + 1) : -1;
      if (closed || (end < 0 && character !== "]")) {
        const expected = closed ? "nothing after the list of rows" : "a row between a pair of quotes";
        throw new OrecartError(
          "syntax",
          `found ${describeCharacter(text, at)}; expected ${expected}`,
          positionOf(line, at),
        );
      }
      if (end < 0) closed = true;
      else {
        rows.push(slice(line, at + 1, end));
        requireFewLines(rows.length);
        at = end;
      }
    }
  }
  if (closed || !bracketed) return rows;
  const last = lines[lines.length - 1];
  throw new OrecartError(
    "syntax",
    "found the end of the file; expected ] to close the list of rows",
    positionOf(last, last.text.length),
  );
}

/**
 * Finds where each row stands in the text. `JSON.parse` keeps no positions, so each row is searched for in order,
 * spelled as JSON would write it.
 */
function locateJsonRows(rows: string[], lines: Line[]): Line[] {
  requireFewLines(rows.length);
  let index = 0;
  let from = 0;
  return rows.map((text) => {
    const written = JSON.stringify(text);
    for (; index < lines.length; index++, from = 0) {
      const start = lines[index].text.indexOf(written, from);
      if (start < 0) continue;
      from = start + written.length;
      const row = rewrite(slice(lines[index], start + 1, from - 1), /\\(?:u....|.)/g, () => "?");
      return { ...row, text };
    }
    return { ...lines[0], text, columnOf: () => lines[0].columnOf(0) };
  });
}
