/** Filters and sorts a table's rows as the reader asked. */
import { grouped, visible } from "@orecart/messages";
import type { Cell, Table } from "../page/data.ts";

/**
 * A field is empty unless the reader chose a value. `sort` is a column's name, with `-` in front to sort
 * descending.
 */
export type Query = { filter: string; group: string; cause: string; sort: string };

const collator = new Intl.Collator("en", { numeric: true });

/** Empty cells come last in both directions. */
function compare(a: Cell, b: Cell, direction: number): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return (
    direction * (typeof a === "number" && typeof b === "number" ? a - b : collator.compare(`${a}`, `${b}`))
  );
}

/** Unicode does not take these letters apart into a plain one and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ð: "d",
  đ: "d",
  ħ: "h",
  ı: "i",
  ł: "l",
  ŋ: "n",
  ø: "o",
  ŧ: "t",
  ə: "e",
  ς: "σ",
  "’": "'",
};

/**
 * Removes case and accents before matching. Systems store an accented name in different forms, and a reader may
 * type yet another.
 */
function folded(text: string): string {
  const bare = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return bare.replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/**
 * Returns the text that the filter searches in a cell. A number can be found both as 1,000 and, as in the CSV, as
 * 1000.
 */
function searched(cell: Cell): string {
  return typeof cell === "number" ? `${cell} ${grouped(cell)}` : visible(cell ?? "");
}

export function rowFinder({ rows, columns, group, causes }: Table): (query: Query) => Table["rows"] {
  let texts: string[] | undefined;
  const textOf = (index: number) => {
    texts ??= rows.map(({ cells, keyword = "" }) => folded([...cells, keyword].map(searched).join(" ")));
    return texts[index];
  };
  return (query) => {
    const words = folded(query.filter).match(/\S+/g) ?? [];
    const found = rows.filter(
      ({ cells, cause }, index) =>
        (query.group === "" || (group && query.group === cells[group.column])) &&
        (query.cause === "" || query.cause === causes?.names[cause ?? -1]) &&
        words.every((word) => textOf(index).includes(word)),
    );
    const column = columns.indexOf(query.sort.replace(/^-/, ""));
    const direction = query.sort.startsWith("-") ? -1 : 1;
    return column < 0 ? found : found.sort((a, b) => compare(a.cells[column], b.cells[column], direction));
  };
}
