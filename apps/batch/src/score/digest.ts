/** The `digest` of an input, which shows its copies however they were saved. */
import type { Puzzle, Rows } from "@orecart/core/puzzle";
import { rowsOfEntry } from "@orecart/puzzles/entries";
import { type Entry, readEntry, Unreadable } from "@orecart/sources";

// Few runs need it, and every worker would pay for loading it.
const sha1 = (data: string | Uint8Array) => process.getBuiltinModule("node:crypto").hash("sha1", data, "hex");

export function digestOfRows(rows: Rows): string {
  // A row from JSON may hold a line end, and must not pass for two rows.
  return sha1(rows.some((row) => row.includes("\n")) ? `\0${JSON.stringify(rows)}` : rows.join("\n"));
}

/** An input that has no rows to be found goes by its bytes, and one that cannot be read has no digest. */
export function digestOfRefused(puzzle: Puzzle, entry: Entry, maxFileSize: number): string | undefined {
  try {
    return digestOfRows(rowsOfEntry(puzzle, entry, maxFileSize));
  } catch (error) {
    if (entry.kind === "fault" || error instanceof Unreadable) return undefined;
    return sha1(Buffer.concat([Buffer.from("\0bytes\0"), readEntry(entry, maxFileSize)]));
  }
}

/** A resume file from an earlier release holds the same digest in base 64. */
export function storedDigest(digest: string): string {
  return digest.endsWith("=") ? Buffer.from(digest, "base64").toString("hex") : digest;
}
