/** Keeps users' text harmless in a spreadsheet and on a terminal, in a way that can be undone exactly. */

import { spellOut } from "@orecart/messages";

// Text that already looks escaped is escaped again, which is what makes it reversible.
const FORMULA = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\n])/;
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
