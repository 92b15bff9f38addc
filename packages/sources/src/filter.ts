import picomatch from "picomatch";
import type { Filter } from "./scope.ts";

/**
 * A glob matches at any depth below the argument, or the whole name as the CSV gives it.
 * Matching a folder or archive matches all that is in it. `base` is the part of each name above the argument.
 */
export function filterFor(include: string[], exclude: string[], base: string): Filter {
  const [included, excluded] = [include, exclude].map(matcher);
  return {
    includes: (name) => include.length === 0 || included(name, base),
    excludes: (name) => exclude.length > 0 && excluded(name, base),
  };
}

// Removes what `**` would not match: the parts `.` and `..`, empty parts and line breaks. In an archive a name is
// only a label, and may hold any of them.
const plain = (name: string) =>
  name
    .replace(/(?<=^|\/)\.{0,2}\//g, "")
    .replaceAll("\n", " ")
    .normalize();

/**
 * Escapes `(`, `)` and `|`, which picomatch would read as a regular expression, unless they belong to a pattern
 * such as `@(a|b)`.
 */
const withPlainBrackets = (glob: string) =>
  /[@?!+*]\(.*\||!\(/.test(glob) ? glob : glob.replace(/(?<!\\)[()|]/g, "\\$&");
/** Escapes every special character, so that a glob such as `[draft]` also matches a file of exactly that name. */
const literal = (glob: string) =>
  glob.replace(/[^\p{L}\p{N}/ .]/gu, (character) => (character < "\x7f" ? `\\${character}` : character));

function matcher(globs: string[]): (name: string, base: string) => boolean {
  const whole = globs
    .map((glob) => plain(glob).replace(/\/$/, ""))
    .flatMap((glob) => [...new Set([withPlainBrackets(glob), literal(glob)])])
    .flatMap((glob) => (glob ? [glob, `${glob}/**`] : []));
  const anyDepth = picomatch(
    whole.map((glob) => `**/${glob}`),
    { dot: true },
  );
  const fromTop = picomatch(
    whole.filter((glob) => /^[^*][^/]*\/(?!\*\*$)/.test(glob)),
    { dot: true },
  );
  return (name, base) => anyDepth(plain(name.slice(base.length))) || fromTop(plain(name));
}
