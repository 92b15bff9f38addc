import { OrecartError } from "../error.ts";
import { findGridFault } from "../rows.ts";
import { joinCells, separatorOf } from "./cells.ts";
import { unframe } from "./frame.ts";
import { requireOneBlock, trim } from "./lines.ts";
import { readQuoted } from "./quoted.ts";
import { type Line, placeOf, rewrite, type Tidied, tidied } from "./tidied.ts";

const SIZE_LINE = /^(\d{1,9})(?: ?[x×,;] ?|\s{1,8})(\d{1,9})[,;]*$/;

/**
 * The rows of a grid made of `squares`, from text as people send it. It removes only what is surely not part
 * of the grid; whether the rows are a valid grid is for the puzzle to say.
 */
export function tidyGrid(text: string, squares: string): Tidied {
  const { lines, notes, original } = unframe(text, "grid", (line, next) => isTitle(line, next, squares));
  const mend = (rows: Line[]) => rows.map((row) => mendSquares(trim(row), squares));
  const isValid = (rows: Line[]) =>
    !findGridFault(
      mend(rows).map((row) => row.text),
      squares,
      "grid",
    );

  const quoted = readQuoted(lines, isValid);
  if (quoted) {
    requireNoBlankSquares(quoted);
    return tidied(mend(quoted), notes);
  }

  const read = (rows: Line[]) => {
    requireOneBlock(rows, "grid");
    requireNoBlankSquares(rows.map((row) => original[row.number - 1]));
    return mend(joinCells(rows));
  };
  const [first, ...rest] = lines;
  const size = rest.length > 0 ? SIZE_LINE.exec(first.text) : null;
  if (!size) return tidied(read(lines), notes);

  const rows = read(rest);
  const [height, width] = [Number(size[1]), Number(size[2])];
  const matches = rows.length === height && rows[0].text.length === width;
  const couldBeRow =
    rows[0].text.length === 2 &&
    separatorOf(first) === separatorOf(rest[0]) &&
    [size[1], size[2]].every((cell) => cell.length === 1 && squares.includes(cell));
  // `1x3` above `123` may as well be a row of digits with a slip in it.
  if (squares.includes(size[1][0]) && /x/.test(first.text) && first.text.length === rest[0].text.length) {
    return tidied(read(lines), notes);
  }
  if (couldBeRow && !matches) return tidied(read(lines), notes);
  if (couldBeRow) {
    const reason = `found '${first.text}', which is either the size of a ${height} × 2 grid or the first row of a ${height + 1} × 2 grid; remove the separators between the squares`;
    throw new OrecartError("ambiguous", reason, placeOf(first));
  }
  if (matches) return tidied(rows, notes);
  const reason = `found the size ${height} × ${width} above a grid of ${rows.length} × ${rows[0].text.length}; expected its height and width to match`;
  throw new OrecartError("syntax", reason, placeOf(first));
}

function mendSquares(row: Line, squares: string): Line {
  const dotted = squares.includes(".") ? rewrite(row, /…/g, () => "...") : row;
  // Only up to the first character that is no square in either case, which the error must show as it was typed.
  const { text } = dotted;
  const known = squares + squares.toLowerCase() + squares.toUpperCase();
  let end = 0;
  while (end < text.length && known.includes(text[end])) end++;
  const mended = inCaseOf(squares, text.slice(0, end)) + text.slice(end);
  return mended === text ? dotted : { ...dotted, text: mended };
}

/** The text in the case that the squares have. Where they have both, case matters, and it stays. */
function inCaseOf(squares: string, text: string): string {
  if (squares === squares.toUpperCase()) return text.toUpperCase();
  return squares === squares.toLowerCase() ? text.toLowerCase() : text;
}

/** A row with a typing slip must never pass, so a title needs a foreign word and must be mostly not squares. */
function isTitle(text: string, next: string, squares: string): boolean {
  const isSquare = (character: string) => character === "…" || squares.includes(inCaseOf(squares, character));
  const isForeign = (word: string) => ![...word].every(isSquare);
  if (text.length > 1000 || !text.match(/\p{L}{3,}/gu)?.some(isForeign)) return false;
  // The s and t of "Test 1" are letters, unless the line has the very shape of a row.
  const shapedLikeRow = text.length === next.length && !/\s/.test(text);
  const spelled = shapedLikeRow
    ? text
    : text.replace(/\p{L}{3,}/gu, (word) => (isForeign(word) ? word.replace(/[a-z]/g, "?") : word));
  const characters = [...spelled.replace(/[\s,;]/g, "")];
  return characters.filter(isSquare).length * 2 < characters.length;
}

/** Rows that line up only with their spaces use spaces as squares, and trimming would shift them. */
function requireNoBlankSquares(untrimmed: Line[]): void {
  const texts = untrimmed.map((row) => row.text);
  const indents = texts.map((text) => text.search(/[^ \t]/));
  if (texts.some((text) => text.length !== texts[0].length)) return;
  const least = indents.reduce((a, b) => Math.min(a, b), Infinity);
  const shifted = indents.findIndex((indent) => indent > least);
  if (shifted < 0) return;
  const place = placeOf(untrimmed[shifted], Math.max(least, 0));
  throw new OrecartError(
    "unknown-character",
    "found a blank where the other rows have a square; expected a square",
    place,
  );
}
