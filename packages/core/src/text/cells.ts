/** Reads grids that have separators between their squares, as a spreadsheet saves them. */
import { OrecartError } from "../error.ts";
import { excerpt, type Line, MAX_PIECES, positionOf, rewrite, tooManyPieces } from "./tidied.ts";

export function separatorOf(row: string): string | undefined {
  return /[ \u00a0]{0,8}[,;\t][ \u00a0]{0,8}|[ \u00a0]{1,8}/.exec(row)?.[0];
}

/** The rows without their separators. The first row says which separator is used, if any. */
export function joinCells(lines: Line[]): Line[] {
  const separator = lines.length > 0 ? separatorOf(lines[0].text) : undefined;
  if (separator === undefined) return lines;
  return lines.map((quoted) => {
    const line = unquote(quoted);
    const cells = line.text.split(separator, MAX_PIECES + 1);
    if (cells.length > MAX_PIECES) throw tooManyPieces(line);
    const stride = separator.length + 1;
    const odd = cells.findIndex((cell) => cell.length !== 1 || cell === "…");
    if (odd >= 0) {
      const found = cells[odd] === "" ? "an empty cell" : `the cell '${excerpt(cells[odd])}'`;
      const name = separator === "\t" ? "a tab" : separator.trim() === "" ? "a space" : `'${separator}'`;
      const reason = `found ${found}; expected one square in each cell, with ${name} between them throughout`;
      throw new OrecartError("syntax", reason, positionOf(line, odd * stride));
    }
    return joined(quoted, cells.join(""), stride);
  });
}

const unquote = (line: Line) => rewrite(line, /"[^"]"/g, (cell) => cell[1]);

/**
 * Builds the line for a row whose cells were joined. Columns are needed only for an error, so `columnOf` unquotes
 * the row again instead of keeping a copy of every row.
 */
function joined(quoted: Line, text: string, stride: number): Line {
  return { text, number: quoted.number, columnOf: (index) => unquote(quoted).columnOf(index * stride) };
}
