/** From a name in the `file` column back to its entry, through the same sources that gave it that name. */
import { existsSync, statSync } from "node:fs";
import { tryJson } from "@orecart/core/internal";
import { unescapeCell } from "../output/cell-text.ts";
import { RunError } from "../run-error.ts";
import { lineName } from "../score/score-entry.ts";
import type { Entries, Entry, Limits } from "../sources/entry.ts";
import { isStream, Listing } from "../sources/list.ts";
import { Oversized, readEntry } from "../sources/read-entry.ts";
import { containerOf } from "../sources/sniff.ts";

const SUGGESTED = 3;

/** `count` entries have the name, and `entry` is the first. */
type Found = { entry: Entry; count: number };

/** `path` is the file on disk that holds it. */
export async function findEntry(given: string, limits: Limits): Promise<Found & { path: string }> {
  // The CSV escapes a name that a spreadsheet or a terminal would act on.
  const names = [...new Set([given, unescapeCell(given)])];
  const path = names.map(pathOnDisk).find(Boolean);
  if (path === undefined) throw new RunError(`cannot read ${given}: no such file or folder`);

  const listing = new Listing([path], { ...limits, include: [], exclude: [] });
  const passed: Entry[] = [];
  const within: Entry[] = [];
  let found: Found | undefined;
  const search = async (batches: Entries): Promise<void> => {
    for await (const entries of batches) {
      for (const entry of entries) {
        const name = nameOf(entry);
        const isWithin = names.some((wanted) => isInside(name, wanted));
        const isOnTheWay = names.some((wanted) => wanted === name || isInside(wanted, name));
        if ((isWithin || isOnTheWay) && isContainer(entry, limits)) await search(listing.expand(entry));
        else if (names.includes(name) || (isOnTheWay && entry.kind === "fault")) {
          found = { entry: found?.entry ?? entry, count: (found?.count ?? 0) + 1 };
        } else if (isWithin) {
          if (within.push(entry) > SUGGESTED) throw holdsMany(given, within);
        } else if (passed.length < SUGGESTED) passed.push(entry);
      }
    }
  };
  await search(listing.entries());

  if (found) return { ...found, path };
  if (within.length === 1) return { entry: within[0], count: 1, path };
  if (within.length > 1) throw holdsMany(given, within);
  const others = passed.length > 0 ? `; ${path} holds names such as ${passed.map(nameOf).join(", ")}` : "";
  throw new RunError(`found no input called ${given}${others}`);
}

/** The name itself if it is on disk, or else the file that it points into. */
function pathOnDisk(name: string): string | undefined {
  if (isStream(name) || existsSync(name)) return name;
  return [...name.matchAll(/[/#]/g)]
    .map(({ index }) => name.slice(0, index))
    .findLast((path) => existsSync(path) && statSync(path).isFile());
}

function nameOf(entry: Entry): string {
  return entry.kind === "line" ? lineName(entry, tryJson(entry.text)) : entry.name;
}

function isInside(name: string, outer: string): boolean {
  return name.startsWith(outer) && (outer.endsWith("/") || /[/#]/.test(name.charAt(outer.length)));
}

function isContainer(entry: Entry, { maxFileSize }: Limits): boolean {
  try {
    return entry.kind !== "line" && containerOf(readEntry(entry, maxFileSize), entry.name) !== undefined;
  } catch (error) {
    return error instanceof Oversized;
  }
}

function holdsMany(given: string, entries: Entry[]): RunError {
  const examples = entries.slice(0, SUGGESTED).map(nameOf).join(", ");
  return new RunError(`${given} holds more than one input; name one, such as ${examples}`);
}
