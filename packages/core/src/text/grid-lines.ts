/** Tells the rows of a grid, mistyped ones included, from the text around them. */
import { separatorOf } from "./cells.ts";
import type { LineForm } from "./frame.ts";

export const SIZE_LINE = /^(\d{1,9})(?: ?[x×,;] ?|\s{1,8})(\d{1,9})[,;]*$/;
const LETTERS = /\p{L}{3,}/gu;
/** No title is longer than this, so a longer line is not looked at. */
const LONGEST_TEXT = 1000;

/**
 * Converts text to the letter case of the squares. If the squares use both cases, case matters, and the text is
 * unchanged.
 */
export function inCaseOf(squares: string, text: string): string {
  if (squares === squares.toUpperCase()) return text.toUpperCase();
  return squares === squares.toLowerCase() ? text.toLowerCase() : text;
}

export function gridLines(squares: string): LineForm {
  const isSquare = (character: string) => character === "…" || squares.includes(inCaseOf(squares, character));
  const hasSquare = (text: string) => [...text].some(isSquare);
  const variety = (letters: string) => new Set(letters.toLowerCase()).size;
  /** `ooo` is one wrong square three times over, and `TTS` is three right ones. */
  const isWord = (letters: string) => variety(letters) > 1 && ![...letters].every(isSquare);
  const wordsIn = (text: string) => text.match(LETTERS)?.filter(isWord) ?? [];
  /** The "s" and "t" of "Test 1" are letters, and not the squares S and T. */
  const withoutWords = (text: string) =>
    text.replace(LETTERS, (letters) => (isWord(letters) ? "?".repeat(letters.length) : letters));

  /** Whether a line has a whole row in it, as `..*  <- the exit` has. */
  const holdsRow = (text: string, width: number) =>
    width > 1 &&
    text.split(/[\s,;:"']+/).some((piece) => piece.length === width && [...piece].every(isSquare));

  return {
    kindOf(text) {
      if (text.length > LONGEST_TEXT) return "row";
      const characters = [...withoutWords(text).replace(/[\s,;]/g, "")];
      const count = characters.filter(isSquare).length;
      if (count > 0 && count * 2 >= characters.length) return "row";
      if (wordsIn(text).length > 0) return "words";
      return count > 0 && !/\s/.test(text) ? "row" : "marks";
    },

    couldBeRow(text, row, touches) {
      const words = wordsIn(text);
      if (words.length === 0)
        return touches || SIZE_LINE.test(text) || (text.length === row.length && !separatorOf(text));
      const separator = separatorOf(row);
      if (separator !== undefined) {
        const cells = text.split(separator);
        const single = cells.filter((cell) => cell.length === 1);
        return cells.length === row.split(separator).length && single.length * 2 > cells.length;
      }
      const width = row.replaceAll("…", "...").length;
      if (touches && holdsRow(text, width)) return true;
      if (text.replaceAll("…", "...").length !== width || /\s|^\p{L}+:$/u.test(text)) return false;
      if (!touches) return hasSquare(withoutWords(text));
      return hasSquare(text) || words.every((word) => variety(word) < 3);
    },
  };
}
