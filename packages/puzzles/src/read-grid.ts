import { OrecartError, type Rows } from "@orecart/core/puzzle";
import { tidyGrid } from "@orecart/core/text";

/** The rows in text pasted into a replay. What `check` throws names its place in the text as it was pasted. */
export function readGrid(text: string, squares: string, check: (rows: Rows) => unknown): Rows {
  const { rows, locate } = tidyGrid(text, squares);
  try {
    check(rows);
  } catch (error) {
    throw error instanceof OrecartError ? locate(error) : error;
  }
  return rows;
}
