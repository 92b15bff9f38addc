/** The file that goes back to the platform. */
import type { Gradebook, Person } from "./gradebook.ts";
import { type Edit, readSheet } from "./sheet.ts";

/** `cells` holds the text for each person who is filled in. */
export function uploadOf(book: Gradebook, cells: ReadonlyMap<Person, string>): Uint8Array {
  const { kind, sheet, header, maxima, people, column, identifying } = book;
  const edits: Edit[] = Array.from(cells, ([{ row }, text]) => ({ row, column: column.at, text }));
  // These two read nothing but UTF-8, though Excel may have saved the export in another encoding.
  const needsUtf8 = kind === "canvas" || kind === "moodle";
  if (identifying) {
    // These platforms import every cell, so any other would undo what was graded after the export was made.
    const rows = [
      header,
      ...(maxima ? [maxima] : []),
      ...people.filter((person) => cells.has(person)).map(({ row }) => row),
    ];
    const columns = [...new Set([...identifying, column.at])].sort((a, b) => a - b);
    return sheet.encoded(sheet.excerpt(rows, columns, edits), needsUtf8);
  }
  if (column.at === header.cells.length) {
    const empty = people.filter((person) => !cells.has(person));
    edits.push({ row: header, column: column.at, text: column.title });
    edits.push(...empty.map(({ row }) => ({ row, column: column.at, text: "" })));
  }
  return sheet.encoded(sheet.edited(edits), needsUtf8);
}

/** Whether a file could be an upload that was made from this gradebook: it has nothing of its own but our column. */
export function isUploadOf(book: Gradebook, bytes: Uint8Array): boolean {
  const full = uploadOf(book, new Map(book.people.map((person) => [person, "0"])));
  const [ours, theirs] = [full, bytes].map((file) => {
    try {
      return readSheet(file, book.sheet.delimiter).rows.map(({ cells }) => cells);
    } catch {
      return [];
    }
  });
  const column = ours[0].indexOf(book.column.title);
  const keyOf = (cells: string[]) => JSON.stringify(cells.filter((_, at) => at !== column));
  const known = new Set(ours.map(keyOf));
  return String(theirs[0]) === String(ours[0]) && theirs.every((cells) => known.has(keyOf(cells)));
}
