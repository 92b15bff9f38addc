/** The file that goes back to the platform. */
import type { Gradebook, Person } from "./gradebook.ts";
import type { Edit } from "./sheet.ts";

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

/** Whether a file could be an upload that was made from this gradebook: it begins as one without grades would. */
export function isUploadOf(book: Gradebook, head: Uint8Array): boolean {
  const blank = Buffer.from(uploadOf(book, new Map()));
  const header = blank
    .subarray(0, blank.includes("\n") ? blank.indexOf("\n") : undefined)
    .subarray(0, head.length);
  return header.equals(head.subarray(0, header.length));
}
