/** The character at `index` as an error shows it: quoted if visible, with its code point unless ASCII. */
export function describeCharacter(text: string, index: number): string {
  const code = text.codePointAt(index);
  if (code === undefined) return "the end of the line";
  if (code === 0x20) return "a space";
  if (code === 0x09) return "a tab";
  const character = String.fromCodePoint(code);
  if (code > 0x20 && code < 0x7f) return `'${character}'`;
  const point = `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(character) ? `'${character}' (${point})` : point;
}

/** Any argument as an error shows it, briefly. */
export function describeValue(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return "an array";
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** `1 row`, `2 rows`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
