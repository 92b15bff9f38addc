import { unframe } from "./frame.ts";
import { requireOneBlock, trim } from "./lines.ts";
import { readQuoted } from "./quoted.ts";
import { type Line, rewrite, type Tidied, tidied } from "./tidied.ts";

/** One cube game a line, spelled and spaced the standard way, from text as people send it. */
export function tidyGames(text: string): Tidied {
  const { lines, notes } = unframe(text, "list of games", isTitle);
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

/** Anything with the makings of a game is left in, so that a slip in the first game is reported. */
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
