/** Keeps users' text harmless in a spreadsheet and on a terminal, in a way that can be undone exactly. */

import { spellOut } from "@orecart/messages";

// Matches text that a spreadsheet would take for a formula. Text that already looks escaped matches too and is
// escaped again, which makes the escape reversible.
const FORMULA = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\n])/;
/** Matches a control character, or a backslash that would be read as the start of an escaped one. */
const CONTROL = /[^\P{Cc}\n\t]|\\(?=x[01789][0-9a-f]|x5c)/gu;

export function escapeCell(text: string): string {
  const visible = text.replace(CONTROL, spellOut);
  return visible !== "-" && FORMULA.test(visible) ? `'${visible}` : visible;
}

export function unescapeCell(text: string): string {
  const visible = text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
  return visible.replace(/\\x([01789][0-9a-f]|5c)/g, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}
