/**
 * Removes what people put around any puzzle's rows: blank lines, a code fence, a title above and a remark below. A line
 * that could be a row stays, so that its slip is reported and the rest is not scored without it.
 */
import { describeValue, OrecartError } from "../error.ts";
import { FOR_SEVERAL, splitLines, trim } from "./lines.ts";
import { closesList, opensList } from "./quoted.ts";
import { excerpt, type Line, positionOf } from "./tidied.ts";

/** How to tell one puzzle's rows from the text around them. */
export type LineForm = {
  /** A line is surely meant as a `row`, or has `words`, or is only `marks`, as `3 4` and `---` are. */
  kindOf(text: string): "row" | "words" | "marks";
  /** Whether a line of another kind could be a row like `row`. It `touches` the rows if it stands where the next would. */
  couldBeRow(text: string, row: string, touches: boolean): boolean;
};

/** More text than this, on one side of rows that are not in a code fence, makes the file a document and not an input. */
export const MOST_TEXT_LINES = 10;

export const isFence = (text: string) => /^(?:```|~~~)[`~]* ?[\w-]*$/.test(text);

export type Unframed = {
  /** The lines that remain, trimmed. There is at least one, and none is empty. */
  lines: Line[];
  notes: string[];
  /** Every line of the file, as it was. */
  original: Line[];
};

export function unframe(text: string, noun: string, form: LineForm): Unframed {
  if (typeof text !== "string")
    throw new OrecartError("bad-input", `found ${describeValue(text)}; expected text`);
  const original = splitLines(text);
  const all = withoutEmptyRows(original.map(trim));
  const [first, last] = findRows(all, noun, form);
  const [above, below] = [all.slice(0, first), all.slice(last + 1)];
  const fences = [above, below].map((side) => side.find((line) => isFence(line.text)));
  const isFenced = !fences.includes(undefined);
  if (fences[0] && !isFenced) {
    const reason = "found a code fence that is never closed, so the file may have been cut short";
    throw new OrecartError("syntax", reason, positionOf(fences[0]));
  }
  const long = isFenced ? undefined : [above, below].find((side) => side.length > MOST_TEXT_LINES);
  if (long) {
    const reason = `found more than ${MOST_TEXT_LINES} lines of other text; expected a ${noun} with a few at most, or one in a code fence`;
    throw new OrecartError("syntax", reason, positionOf(long[0]));
  }
  return { lines: all.slice(first, last + 1), notes: skippedNotes(above, below), original };
}

/** What a row's message says of the text that was left out above and below its rows. */
export function skippedNotes(above: Pick<Line, "text" | "number">[], below: typeof above): string[] {
  const notesOn = (lines: typeof above, place: string) => {
    const texts = lines.filter(({ text }) => !isFence(text));
    const notes = texts
      .slice(0, MOST_TEXT_LINES)
      .map(({ number, text }) => `skipped line ${number} ${place}: ${excerpt(text)}`);
    return texts.length > notes.length ? [...notes, "skipped more lines after it"] : notes;
  };
  return [...notesOn(above, "as a title"), ...notesOn(below, "as a remark")];
}

/** Returns the indexes of the first and the last line that may belong to the input. */
function findRows(lines: Line[], noun: string, form: LineForm): [first: number, last: number] {
  const isRow = ({ text }: Line) => form.kindOf(text) === "row";
  const top = lines.findIndex((line) => opensList(line) || isRow(line));
  if (top < 0) return withNoRows(lines, noun);
  if (opensList(lines[top])) {
    const end = lines.findLastIndex((line) => closesList(line) || isRow(line));
    return [top, Math.max(top, end)];
  }
  const bottom = lines.findLastIndex(isRow);
  requireNoTextBetween(lines.slice(top, bottom + 1), noun, form);

  // In a file with a blank line after every row, a line touches the rows across one blank line.
  const gap = (a: number, b: number) => Math.abs(lines[a].number - lines[b].number);
  const spacing = bottom > top ? gap(top, top + 1) : 1;
  const farthest = (from: number, direction: 1 | -1) => {
    let edge = from;
    for (let at = from + direction; lines[at]; at += direction) {
      const { text } = lines[at];
      const touches = at === edge + direction && gap(at, edge) <= spacing;
      if (!isFence(text) && form.couldBeRow(text, lines[from].text, touches)) edge = at;
    }
    return edge;
  };
  return [farthest(top, -1), farthest(bottom, 1)];
}

/** The puzzle will refuse what is left. Of two unlike lines that is the second, since the first may be its title. */
function withNoRows(lines: Line[], noun: string): [first: number, last: number] {
  const last = lines.findLastIndex(({ text }) => !isFence(text));
  if (last < 0) throw new OrecartError("empty", `found an empty file; expected a ${noun}`);
  const first = lines.findIndex(({ text }) => !isFence(text));
  const [top, bottom] = [lines[first].text, lines[last].text];
  const hasTitle = last - first === 1 && /\p{L}{3}/u.test(top) && top.length !== bottom.length;
  return [hasTitle ? last : first, last];
}

function requireNoTextBetween(lines: Line[], noun: string, form: LineForm): void {
  const isText = ({ text }: Line) =>
    form.kindOf(text) === "words" && !form.couldBeRow(text, lines[0].text, true);
  const title = lines.find(isText);
  if (!title) return;
  const reason = `found '${excerpt(title.text)}' between rows, which looks like two ${noun}s; ${FOR_SEVERAL}`;
  throw new OrecartError("ambiguous", reason, positionOf(title));
}

/**
 * Drops the empty rows. A spreadsheet saves one as `""`, or as separators alone. In a file that is not from a
 * spreadsheet, a line of separators is a typing mistake, so it stays to be reported.
 */
function withoutEmptyRows(lines: Line[]): Line[] {
  const filled = lines.filter(({ text }) => text !== "" && text !== '""');
  const withContent = filled.filter(({ text }) => /[^,;]/.test(text));
  return withContent.some(({ text }) => isFromSpreadsheet(text)) ? withContent : filled;
}

/** Whether a line is cells with commas or semicolons between them. A sentence has a space after each. */
export function isFromSpreadsheet(text: string): boolean {
  return /^(?:"?[^,;]"?[,;] ?)+(?:"?[^,;]"?)?[,;]*$|^[^,;]+[,;]{2,}$/.test(text.slice(0, 1000));
}
