import { OrecartError, type Rows } from "@orecart/core/puzzle";
import { tidyGrid } from "@orecart/core/text";

/**
 * Turns text that was pasted into a replay into rows, and passes them to `check`. If `check` throws, the error's
 * line and column are changed to refer to the text as it was pasted.
 */
export function readPastedGrid(text: string, squares: string, check: (rows: Rows) => unknown): Rows {
  const { rows, locate } = tidyGrid(text, squares);
  try {
    check(rows);
  } catch (error) {
    throw error instanceof OrecartError ? locate(error) : error;
  }
  return rows;
}
