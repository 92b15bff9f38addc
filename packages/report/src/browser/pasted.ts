import { OrecartError, parseFloor } from "@orecart/core";
import { tidyGrid } from "@orecart/core/text";

/** The rows of a valid floor. An error names its place in the text as it was pasted. */
export function readPasted(text: string): string[] {
  const { rows, locate } = tidyGrid(text, ".S*#/\\T");
  try {
    parseFloor(rows);
    return rows;
  } catch (error) {
    throw error instanceof OrecartError ? locate(error) : error;
  }
}
