import { OrecartError, type Rows } from "@orecart/core/puzzle";
import { type Tidied, tidyGrid } from "@orecart/core/text";

/**
 * Turns text that was pasted into a replay into rows, and passes them to `check`. If `check` throws, the error's
 * line and column are changed to refer to the text as it was pasted.
 */
export function readPastedGrid(text: string, squares: string, check: (rows: Rows) => unknown): Rows {
  let tidied: Tidied | undefined;
  try {
    tidied = tidyGrid(text, squares);
    check(tidied.rows);
    return tidied.rows;
  } catch (error) {
    if (!(error instanceof OrecartError)) throw error;
    const { code, reason, line, column } = tidied?.locate(error) ?? error;
    throw new OrecartError(code, withoutFiles(reason), { line, column });
  }
}

/** The reasons are worded for someone who scores files, and a text box has none. */
function withoutFiles(reason: string): string {
  return reason
    .replace(/ \(for [^)]*JSON Lines[^)]*\)/, "")
    .replace("an empty file", "nothing")
    .replace("one a file", "only one")
    .replace("an untidy file", "untidy text")
    .replace("the file", "the text");
}
