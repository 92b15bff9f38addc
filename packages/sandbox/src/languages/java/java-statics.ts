/**
 * Tells whether a solution's classes can be kept from case to case. Loading them anew costs more than most cases do,
 * since the JVM must then link and compile them again. Whatever is not plainly constant counts as state.
 */

/** Matches `static` and what follows it, up to the first sign of what it declares. */
const STATIC = /(?<!\bimport\s+)\bstatic\b([^;={(]*)([;={(])/g;
/** Matches a value that is made only of literals. Those of strings and characters have been blanked out. */
const LITERALS = /^(?:[\s{},"()+*/<-]|\d[\w.]*|true|false|new\s+\w+(?:\s*\[\s*\])+)+$/;

/** `code` is that of all its files, with comments and the insides of literals blanked out. */
export function isStateless(code: string): boolean {
  // The fields of an enum or an interface are static without the word.
  if (/\b(?:enum|interface)\b/.test(code)) return false;
  return [...code.matchAll(STATIC)].every(({ 0: whole, 1: head, 2: sign, index }) => {
    if (sign === "(") return !head.includes("@");
    if (sign !== "=") return sign === "{" && /\b(?:class|record)\b/.test(head);
    const start = index + whole.length;
    const [, name] = /^[^,]*?(\w+)[\s[\]]*$/.exec(head) ?? [];
    const rest = code.slice(0, index) + code.slice(start);
    return (
      name !== undefined &&
      LITERALS.test(code.slice(start, code.indexOf(";", start))) &&
      isOnlyRead(name, head, rest)
    );
  });
}

/** An array must be used only for its items or its length, since anything that is given it could change it. */
function isOnlyRead(name: string, head: string, code: string): boolean {
  const depth = head.split("[").length - 1;
  if (depth === 0 && /\bfinal\b/.test(head)) return true;
  const index = String.raw`\s*\[[^[\]]*\]`;
  const read = new RegExp(
    String.raw`(?<!(?:\+\+|--)[\s\w.(]*)\b${name}(?:(?:${index}){${depth}}(?![\s)]*(?:(?:[-+*/%&|^]|<<|>>>?)?=(?!=)|\+\+|--))|(?:${index})*\.length)(?!\w)`,
    "g",
  );
  return !new RegExp(String.raw`\b${name}\b`).test(code.replace(read, ""));
}
