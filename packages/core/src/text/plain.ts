import { OrecartError } from "../error.ts";
import { rowsOfJson, tryJson } from "./json.ts";
import { splitLines, trim } from "./lines.ts";
import { slice, type Tidied, tidied } from "./tidied.ts";

/**
 * The rows of an input whose form is not known. Indents and blank lines between rows may mean something, so only
 * the line ends, what trails each row and the blank lines around them all are removed.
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
