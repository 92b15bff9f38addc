import { type LineForm, unframe } from "./frame.ts";
import { requireOneBlock, trim } from "./lines.ts";
import { readQuoted } from "./quoted.ts";
import { type Line, rewrite, type Tidied, tidied } from "./tidied.ts";

/** A line of marks that touches the games may be the end of one that was wrapped. */
export const GAME_LINES: LineForm = {
  kindOf: (text) => (isTitle(text) ? "words" : /\d|red|green|blue|game/i.test(text) ? "row" : "marks"),
  couldBeRow: (text, _row, touches) => touches && !isTitle(text),
};

/** Takes text as people send it, and gives one cube game a line, with standard spelling and spacing. */
export function tidyGames(text: string): Tidied {
  const { lines, notes } = unframe(text, "game list", GAME_LINES);
  const quoted = readQuoted(lines, () => false);
  if (!quoted) requireOneBlock(lines, "game list");
  return tidied((quoted ?? lines).map(trim).map(respell), notes);
}

function respell(line: Line): Line {
  const spaced = rewrite(line, /\s+/g, () => " ");
  const punctuated = rewrite(spaced, / ?[:,;] ?/g, (mark) => `${mark.trim()} `);
  return rewrite(punctuated, /\b(?:game|red|green|blue)\b/gi, (word) =>
    word.toLowerCase().replace("game", "Game"),
  );
}

/**
 * Whether a line is a title. Anything that resembles a game is not, so that a mistake in the first game is
 * reported.
 */
function isTitle(text: string): boolean {
  if (text.length > 1000) return false;
  if (
    /\d\s*(?:red|green|blue)|\d\s*:(?:\s*\d|.*\b(?:red|green|blue)\b)|^game\s*\d+\s*:|^\w+\s+\d+\W+\d+\s+[a-z]/i.test(
      text,
    )
  )
    return false;
  return (text.match(/\p{L}{3,}/gu) ?? []).some((word) => !/^(?:game|red|green|blue)$/i.test(word));
}
