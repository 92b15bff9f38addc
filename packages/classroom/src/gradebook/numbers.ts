/** Numbers as a gradebook spells them, in any country. */

export type DecimalMark = "." | ",";

/** The mark that the file uses, if it shows one. Excel parts cells with semicolons where it is a comma. */
export function decimalMarkIn(cells: readonly string[], delimiter: string): DecimalMark | undefined {
  const used = cells.map((cell) => /^\d[\d.,]*([.,])(?:\d\d?|\d{4,})$/.exec(cell)?.[1]).find(Boolean);
  return (used as DecimalMark | undefined) ?? (delimiter === ";" ? "," : undefined);
}

/** Undefined for text, and for `1.000` in a file that does not show whether that is one or a thousand. */
export function numberIn(cell: string, mark: DecimalMark | undefined): number | undefined {
  const text = cell.replace(/(?<=\d)[\s'](?=\d{3})/g, "");
  if (!/^-?\d+(?:[.,]\d+)*$/.test(text)) return undefined;
  const [, separator] = /^-?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*$/.exec(text) ?? [];
  if (separator === "." && mark === undefined) return undefined;
  if (separator && separator !== mark) return Number(text.replaceAll(separator, ""));
  return Number(text.replace(/[.,](?=.*[.,])/g, "").replace(",", "."));
}
