/** Controls, the marks that reverse text, and what XML forbids. */
const HIDDEN = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** `\x1b`, `\u202e`. */
export function spellOut(character: string): string {
  const code = character.charCodeAt(0).toString(16);
  return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, "0")}`;
}

/** A user's text on one line, unable to move the cursor, change colours or reverse what follows. */
export function printable(text: string): string {
  return text.replace(HIDDEN, spellOut);
}

/** Escapes control characters, but keeps tabs and line ends. */
export function visible(text: string): string {
  return text.replace(HIDDEN, (found) => (found === "\n" || found === "\t" ? found : spellOut(found)));
}
