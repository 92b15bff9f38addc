/**
 * Finds the entry behind a name in the `file` column, by listing the inputs in the same way that produced the name.
 */

import { existsSync, statSync } from "node:fs";
import type { Puzzle, Rows } from "@orecart/core/puzzle";
import { OrecartError } from "@orecart/core/puzzle";
import { RunError } from "@orecart/messages";
import { unescapeCell } from "@orecart/pipeline";
import { entryName, rowsOfEntry, splittingOf } from "@orecart/puzzles/entries";
import type { Entries, Entry, Limits, ListOptions } from "@orecart/sources";
import { isContainer, isStream, Listing, Oversized, readEntry, Unreadable } from "@orecart/sources";

/** How many names an error message suggests. */
const SUGGESTED = 3;

/** `count` entries have the name, and `entry` is the first. */
type Found = { entry: Entry; count: number };

type Reading = Limits & { split?: boolean };

/**
 * Returns the entry of that name, and the `path` of the file on disk that holds it. A name such as `two.txt#1` can only
 * come from a run that split its files, so it needs no flag.
 */
export async function findEntry(
  given: string,
  puzzle: Puzzle,
  reading: Reading,
): Promise<Found & { path: string; isSplit: boolean }> {
  const isSplit = reading.split ?? false;
  try {
    return {
      ...(await search(given, { ...reading, splitting: isSplit ? splittingOf(puzzle) : undefined })),
      isSplit,
    };
  } catch (error) {
    const mayBeSplit = error instanceof RunError && error.code === "no-input" && given.includes("#");
    if (isSplit || !mayBeSplit || isStream(given.split("#")[0])) throw error;
    return findEntry(given, puzzle, { ...reading, split: true });
  }
}

async function search(given: string, limits: ListOptions): Promise<Found & { path: string }> {
  // The CSV escapes a name that a spreadsheet or a terminal would act on.
  const names = [...new Set([given, unescapeCell(given)])];
  const path = names.map(pathOnDisk).find(Boolean);
  if (path === undefined) throw new RunError("cannot-read", `cannot read ${given}: no such file or folder`);

  const listing = new Listing([path], { ...limits, include: [], exclude: [] });
  const passed: Entry[] = [];
  const within: Entry[] = [];
  let found: Found | undefined;
  const visit = async (batches: Entries): Promise<void> => {
    for await (const entries of batches) {
      for (const entry of entries) {
        const name = entryName(entry);
        const isWithin = names.some((wanted) => isInside(name, wanted));
        const isOnTheWay = names.some((wanted) => wanted === name || isInside(wanted, name));
        if ((isWithin || isOnTheWay) && holdsEntries(entry, limits)) await visit(listing.expand(entry));
        else if (names.includes(name) || (isOnTheWay && entry.kind === "fault")) {
          found = { entry: found?.entry ?? entry, count: (found?.count ?? 0) + 1 };
        } else if (isWithin) {
          within.push(entry);
          if (within.length > SUGGESTED) throw holdsMany(given, within);
        } else if (passed.length < SUGGESTED) passed.push(entry);
      }
    }
  };
  await visit(listing.entries());

  if (found) return { ...found, path };
  if (within.length === 1) return { entry: within[0], count: 1, path };
  if (within.length > 1) throw holdsMany(given, within);
  const others =
    passed.length > 0
      ? `; ${path} holds names such as ${passed.map((entry) => entryName(entry)).join(", ")}`
      : "";
  throw new RunError("no-input", `found no input called ${given}${others}`);
}

/**
 * Reads the rows of an input that was scored. Returns undefined if the input was never on disk, or if its name no
 * longer leads to exactly one input.
 */
export async function readAgain(
  file: string,
  paths: string[],
  puzzle: Puzzle,
  limits: Reading,
): Promise<Rows | undefined> {
  if (!paths.some((path) => !isStream(path) && (file === path || isInside(file, path)))) return undefined;
  try {
    const { entry, count } = await findEntry(file, puzzle, limits);
    return count === 1 ? rowsOfEntry(puzzle, entry, limits.maxFileSize) : undefined;
  } catch (error) {
    // The file may have changed since it was scored.
    if (error instanceof RunError || error instanceof OrecartError || error instanceof Unreadable)
      return undefined;
    throw error;
  }
}

/** The name itself if it is on disk, or else the file that it points into. */
function pathOnDisk(name: string): string | undefined {
  if (isStream(name) || existsSync(name)) return name;
  return [...name.matchAll(/[/#]/g)]
    .map(({ index }) => name.slice(0, index))
    .findLast((path) => existsSync(path) && statSync(path).isFile());
}

function isInside(name: string, outer: string): boolean {
  return name.startsWith(outer) && (outer.endsWith("/") || /[/#]/.test(name.charAt(outer.length)));
}

function holdsEntries(entry: Entry, { maxFileSize }: Limits): boolean {
  try {
    return entry.kind !== "line" && isContainer(readEntry(entry, maxFileSize), entry.name);
  } catch (error) {
    return error instanceof Oversized;
  }
}

function holdsMany(given: string, entries: Entry[]): RunError {
  const examples = entries
    .slice(0, SUGGESTED)
    .map((entry) => entryName(entry))
    .join(", ");
  return new RunError("bad-option", `${given} holds more than one input; name one, such as ${examples}`);
}
