/** Removes what people put around any puzzle's rows: blank lines, a code fence or a title. */
import { describeValue, OrecartError } from "../error.ts";
import { splitLines, trim } from "./lines.ts";
import { opensList } from "./quoted.ts";
import { excerpt, type Line } from "./tidied.ts";

const FENCE = /^(?:```|~~~)[`~]* ?[\w-]*$/;
const MAX_TITLE_LINES = 5;

export type Unframed = {
  /** The lines that remain, trimmed. There is at least one, and none is empty. */
  lines: Line[];
  notes: string[];
  /** Every line of the file, as it was. */
  original: Line[];
};

export function unframe(
  text: string,
  noun: string,
  isTitle: (text: string, next: string) => boolean,
): Unframed {
  if (typeof text !== "string")
    throw new OrecartError("bad-input", `found ${describeValue(text)}; expected text`);
  const original = splitLines(text);
  const lines = withoutEmptyRows(original.map(trim));
  const notes: string[] = [];
  let fenced = false;
  while (lines.length > 1 && !opensList(lines[0])) {
    const [first, next] = lines;
    if (!fenced && FENCE.test(first.text) && FENCE.test(lines[lines.length - 1].text)) {
      fenced = true;
      lines.pop();
    } else if (notes.length < MAX_TITLE_LINES && isTitle(first.text, next.text)) {
      notes.push(`skipped line ${first.number} as a title: ${excerpt(first.text)}`);
    } else break;
    lines.shift();
  }
  if (lines.length === 0) throw new OrecartError("empty", `found an empty file; expected a ${noun}`);
  return { lines, notes, original };
}

/**
 * Drops the empty rows. A spreadsheet saves one as `""`, or as separators alone. In a file that is not from a
 * spreadsheet, a line of separators is a typing mistake, so it stays to be reported.
 */
function withoutEmptyRows(lines: Line[]): Line[] {
  const filled = lines.filter(({ text }) => text !== "" && text !== '""');
  const withContent = filled.filter(({ text }) => /[^,;]/.test(text));
  return /[,;]/.test(withContent.at(-1)?.text ?? "") ? withContent : filled;
}
