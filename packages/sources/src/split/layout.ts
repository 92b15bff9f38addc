/** Tells from the start of a file how it holds several inputs. */
import { isFromSpreadsheet, type LineForm, trimText } from "@orecart/core/internal";
import { OrecartError } from "@orecart/core/puzzle";
import { shortened } from "@orecart/messages";
import { type CsvHeader, columnKey, findHeader, isFilled } from "../csv/header.ts";
import { looksLikeJsonLines } from "../json-lines.ts";
import type { Splitting } from "../scope.ts";
import { decodeHead, encodingOf } from "../text-stream.ts";

/** The layout is told from this many bytes. */
export const LAYOUT_BYTES = 1 << 16;

export type TableLayout = { kind: "table"; header: CsvHeader; inputAt: number; idAt: number };
/** Rows are in one block if they are at most `spacing` lines apart. */
export type BlockLayout = { kind: "blocks"; form?: LineForm; spacing: number; hasEmptyRows: boolean };
export type Layout = { kind: "lines" } | { kind: "array" } | TableLayout | BlockLayout;

/** Returns undefined for a file that can only be one input, and throws if the file has two readings. */
export function layoutOf(head: Buffer, name: string, splitting: Splitting): Layout | undefined {
  const text = decodeHead(head.subarray(0, LAYOUT_BYTES));
  const start = text.trimStart();
  if (start === "") return undefined;
  // In a table, a stray byte spoils only its own cell.
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these mark a file as binary
  if (/[\x00-\x06]/.test(text)) return isCsvName(name) ? tableIn(text, name, splitting) : undefined;
  if (looksLikeJsonLines(head, encodingOf(head))) return { kind: "lines" };
  if (start.startsWith("{")) return undefined;
  // An array of strings is one input's rows, unless a string has several lines.
  if (/^\[\s*[[{]/.test(start) || (/^\[\s*"/.test(start) && /(?<!\\)(?:\\\\)*\\n/.test(start)))
    return { kind: "array" };
  return tableIn(text, name, splitting) ?? blocksIn(text, splitting);
}

const isCsvName = (name: string) => /\.[ct]sv(?:\.\w+)?$/i.test(name);

function tableIn(text: string, name: string, { noun, isWhole }: Splitting): TableLayout | undefined {
  const isNamedCsv = isCsvName(name);
  const names = [...new Set(["rows", "input", noun])];
  const keys = names.map(columnKey);
  // Parsing is slow, and most files have neither a separator nor a heading.
  const top = text.slice(0, 4096);
  if (!/[,;\t]/.test(top) && !keys.some((key) => columnKey(top).includes(key))) return undefined;

  const header = findHeader(text, (cells, [first]) => {
    const places = cells.flatMap((title, at) => (keys.includes(columnKey(title)) ? at : []));
    return places.length > 0 && isRecordBelow(cells, first, isNamedCsv) ? places : undefined;
  });
  if (!header) {
    const isInput = (cell: string) => cell.trim().length > 1 && isWhole(cell.split(/\r?\n/));
    const other = findHeader(text, (cells, [first = []]) => {
      const isHeader =
        cells.length > 1 && first.length === cells.length && cells.every((title) => /\p{L}{2}/u.test(title));
      return isHeader && !cells.some(isInput) ? cells.find((_, at) => isInput(first[at])) : undefined;
    });
    if (!other) return undefined;
    const reason = `found a table with no column called ${names.join(" or ")}; rename '${shortened(other.found, 60)}' if it has the ${noun}s`;
    throw new OrecartError("syntax", reason, { line: other.line });
  }
  const { cells, found, line } = header;
  if (found.length > 1) {
    const titles = found.map((at) => cells[at].trim()).join(" and ");
    const reason = `found the columns ${titles}; rename the one that does not have the ${noun}s`;
    throw new OrecartError("ambiguous", reason, { line });
  }
  return { kind: "table", header, inputAt: found[0], idAt: cells.map(columnKey).indexOf("id") };
}

/** Whether `first` is a record under this header, and not the first row of a grid under a title such as `Floor`. */
function isRecordBelow(header: string[], first: string[] | undefined, isNamedCsv: boolean): boolean {
  if (header.map(columnKey).includes("id")) return true;
  if (!first) return isNamedCsv;
  const filled = first.filter(isFilled);
  if (filled.length > 1 && filled.every((cell) => cell.trim().length === 1)) return false;
  if (header.length === 1) return first.length === 1 && (isNamedCsv || /[\r\n]/.test(first[0]));
  return isNamedCsv || first.length === header.length;
}

function blocksIn(text: string, splitting: Splitting): BlockLayout {
  const { form } = splitting;
  const lines = text.split(/\r{0,2}\n|\r/).map(trimText);
  const hasEmptyRows = form !== undefined && lines.some(isFromSpreadsheet);
  return { kind: "blocks", form, hasEmptyRows, spacing: form ? spacingIn(lines, form, splitting) : 1 };
}

/**
 * If no two rows are on neighbouring lines, either each row is an input, or there is a blank line after every row. The
 * first few rows have to show which.
 */
function spacingIn(lines: string[], form: LineForm, { noun, isWhole }: Splitting): number {
  const filled = lines.flatMap((text, at) =>
    text === "" ? [] : { text, at, isRow: form.kindOf(text) === "row" },
  );
  const gaps = filled.map(({ at, isRow }, index) =>
    isRow && filled[index + 1]?.isRow ? filled[index + 1].at - at : Infinity,
  );
  const narrowest = gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  if (narrowest === 1 || narrowest === Infinity) return 1;

  const first = gaps.indexOf(narrowest);
  const last = gaps.findIndex((gap, index) => index > first && gap !== narrowest);
  const rows = filled.slice(first, last + 1).map(({ text }) => text);
  const areInputs = rows.filter((row) => isWhole([row])).length * 2 > rows.length;
  if (!areInputs) return narrowest;
  if (!isWhole(rows)) return 1;
  if (filled.filter(({ isRow }) => isRow).length > rows.length) return narrowest;
  const reason = `found a blank line after every row, so this is either one ${noun} or ${rows.length}; remove the blank lines, or give each ${noun} a title`;
  throw new OrecartError("ambiguous", reason, { line: filled[first].at + 2 });
}
