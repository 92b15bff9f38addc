import { OrecartError } from "../error.ts";
import { findGridFault } from "../rows.ts";
import { joinCells, separatorOf } from "./cells.ts";
import { unframe } from "./frame.ts";
import { gridLines, inCaseOf, SIZE_LINE } from "./grid-lines.ts";
import { requireOneBlock, trim } from "./lines.ts";
import { readQuoted } from "./quoted.ts";
import { type Line, positionOf, rewrite, type Tidied, tidied } from "./tidied.ts";

/**
 * The rows of a grid made of `squares`, from text as people send it. It removes only what is surely not part
 * of the grid; whether the rows are a valid grid is for the puzzle to say.
 */
export function tidyGrid(text: string, squares: string): Tidied {
  const { lines, notes, original } = unframe(text, "grid", gridLines(squares));
  const normalise = (rows: Line[]) => rows.map((row) => normaliseSquares(trim(row), squares));
  const isValid = (rows: Line[]) =>
    !findGridFault(
      normalise(rows).map((row) => row.text),
      squares,
      "grid",
    );

  const quoted = readQuoted(lines, isValid);
  if (quoted) {
    requireNoBlankSquares(quoted);
    return tidied(normalise(quoted), notes);
  }

  const read = (rows: Line[]) => {
    requireOneBlock(rows, "grid");
    requireNoBlankSquares(rows.map((row) => original[row.number - 1]));
    return normalise(joinCells(rows));
  };
  const [first, ...rest] = lines;
  const size = rest.length > 0 ? SIZE_LINE.exec(first.text) : null;
  if (!size) return tidied(read(lines), notes);

  const rows = read(rest);
  const [height, width] = [Number(size[1]), Number(size[2])];
  const matches = rows.length === height && rows[0].text.length === width;
  const couldBeRow =
    rows[0].text.length === 2 &&
    separatorOf(first.text) === separatorOf(rest[0].text) &&
    [size[1], size[2]].every((cell) => cell.length === 1 && squares.includes(cell));
  // `1x3` above `123` could be a size, but it could equally be a mistyped row of digits, so it is read as a row.
  if (squares.includes(size[1][0]) && /x/.test(first.text) && first.text.length === rest[0].text.length) {
    return tidied(read(lines), notes);
  }
  if (couldBeRow && !matches) return tidied(read(lines), notes);
  if (couldBeRow) {
    const reason = `found '${first.text}', which is either the size of a ${height} × 2 grid or the first row of a ${height + 1} × 2 grid; remove the separators between the squares`;
    throw new OrecartError("ambiguous", reason, positionOf(first));
  }
  if (matches) return tidied(rows, notes);
  const reason = `found the size ${height} × ${width} above a grid of ${rows.length} × ${rows[0].text.length}; expected its height and width to match`;
  throw new OrecartError("syntax", reason, positionOf(first));
}

function normaliseSquares(row: Line, squares: string): Line {
  const dotted = squares.includes(".") ? rewrite(row, /…/g, () => "...") : row;
  // The case is corrected only up to the first character that is not a square, since the error must show that
  // character as it was typed.
  const { text } = dotted;
  const known = squares + squares.toLowerCase() + squares.toUpperCase();
  let end = 0;
  while (end < text.length && known.includes(text[end])) end++;
  const normalised = inCaseOf(squares, text.slice(0, end)) + text.slice(end);
  return normalised === text ? dotted : { ...dotted, text: normalised };
}

/**
 * Refuses rows that are equally long only with their leading spaces. Such rows use spaces as squares, and trimming
 * would shift them.
 */
function requireNoBlankSquares(untrimmed: Line[]): void {
  const texts = untrimmed.map((row) => row.text);
  const indents = texts.map((text) => text.search(/[^ \t]/));
  if (texts.some((text) => text.length !== texts[0].length)) return;
  const least = indents.reduce((a, b) => Math.min(a, b), Infinity);
  const shifted = indents.findIndex((indent) => indent > least);
  if (shifted < 0) return;
  const place = positionOf(untrimmed[shifted], Math.max(least, 0));
  throw new OrecartError(
    "unknown-character",
    "found a blank where the other rows have a square; expected a square",
    place,
  );
}
