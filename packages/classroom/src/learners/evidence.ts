/** The signs that the items in a folder are the parts of one project. */
import { posix } from "node:path";
import { importedNames } from "@orecart/sandbox/program";
import { holdsSolution, inside } from "./items.ts";
import type { Item } from "./learner.ts";
import { isGitHubDownload, stemOf } from "./names.ts";

const REPOSITORY_FILE =
  /^(?:\.git(?:ignore|attributes|modules|hub)?|package\.json|deno\.jsonc?|tsconfig\.json|Cargo\.toml|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|pyproject\.toml|setup\.py|requirements\.txt|CMakeLists\.txt|Makefile|licen[cs]e(?:\.\w+)?)$/i;
const YEAR = /^(?:y|year|aoc|advent\D*)?[-_ ]?20[1-3]\d(?:[-_ ][a-z+#]+)?$/i;
const DAY = /^(?:d|day)?[-_ ]?(?:0?[1-9]|1\d|2[0-5])(?!\d)/i;
const NAMED_DAY = /^day[-_ ]?\d\d?(?:[ab]|[-_ ]part.*)?$/i;

export function isRepository(folder: Item): boolean {
  return isGitHubDownload(folder.name) || inside(folder).some(({ name }) => REPOSITORY_FILE.test(name));
}

export const couldNameDay = ({ name }: Item) => DAY.test(name);

/** Whether the items are the days of a puzzle event, or years that hold such days. */
export function areDays(items: readonly Item[]): boolean {
  const isYear = (item: Item) =>
    item.isFolder &&
    YEAR.test(item.name) &&
    item.files.some(({ path }) => path.split("/").some((part) => DAY.test(part)));
  return items.some(isYear) || items.filter(({ name }) => NAMED_DAY.test(stemOf(name))).length > 1;
}

const keyOf = (name: string) => stemOf(name).toLowerCase();

/** The keys of the other items that an item's code may import. */
function importedBy(item: Item): string[] {
  const keys = item.files.flatMap(({ path, text = "", isCode }) => {
    const folder = posix.dirname(item.isFolder ? `${item.name}/${path}` : item.name);
    return (isCode ? importedNames(text) : []).map((name) => keyOf(posix.join(folder, name).split("/")[0]));
  });
  return keys.filter((key) => key !== keyOf(item.name));
}

/** Whether an item that holds a solution imports another of the items. */
export function importEachOther(items: readonly Item[]): boolean {
  const names = new Set(items.map(({ name }) => keyOf(name)));
  return items.filter(holdsSolution).some((item) => importedBy(item).some((key) => names.has(key)));
}

/** The items that none of the others imports. */
export function unimportedAmong(items: readonly Item[]): Item[] {
  const imported = new Set(items.flatMap(importedBy));
  return items.filter(({ name }) => !imported.has(keyOf(name)));
}
