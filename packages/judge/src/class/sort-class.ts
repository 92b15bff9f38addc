import type { Layout } from "../layouts/index.ts";
import { isCodeName, isSourceName } from "../program/index.ts";
import type { Download, Item, Learner } from "./learner.ts";
import {
  codedStems,
  fileLearners,
  folderLearner,
  isOneProject,
  isPaperwork,
  projectLearner,
} from "./plain-learners.ts";
import { platformLearners } from "./platform-learners.ts";
import { BLACKBOARD_RECEIPT, GRADESCOPE_NAMES, PLATFORMS } from "./platforms.ts";

/** `passedOver` are the labels of files that belong to no learner, or to an earlier attempt. */
export type SortedClass = { layouts: Layout[]; learners: Learner[]; passedOver: string[] };

type Sorted = { layout: Layout; learners: Learner[] };

/** Whether a file's text can matter. Any other file counts only by its name. */
export function isWorthReading(label: string): boolean {
  if (/(?:^|\/)(?:package-lock|tsconfig)\.json$/.test(label)) return false;
  return isSourceName(label) || label.endsWith(GRADESCOPE_NAMES) || BLACKBOARD_RECEIPT.test(label);
}

/**
 * Sorts files into learners, in the order in which each first appears.
 * `misfit` is a path in which no name fits the platform that `layout` demands.
 */
export function sortDownloads(
  downloads: readonly Download[],
  layout?: Layout,
): SortedClass | { misfit: string } {
  const tops = downloads.map(({ root, files }) => {
    const base = root.slice(0, root.lastIndexOf("/") + 1);
    return itemsOf(
      base,
      files.map((file) => ({ ...file, path: file.label.slice(base.length) })),
    );
  });
  // A shell's glob hands over a platform's files one by one, and a learner's attempts must still meet.
  const together = asPlatform(tops.flat(), layout);
  const parts = together
    ? [together]
    : tops.map((items, index) => sortOne(downloads[index].root, items, layout));
  const misfit = downloads[parts.indexOf(undefined)]?.root;
  if (misfit !== undefined) return { misfit };

  const sorted = parts.flatMap((part) => (part?.learners.length ? part : []));
  const learners = sorted.flatMap((part) => part.learners);
  const used = new Set(learners.flatMap(({ files }) => files.map(({ label }) => label)));
  const passedOver = downloads
    .flatMap(({ files }) => files.map(({ label }) => label))
    .filter((label) => !used.has(label) && !label.endsWith("/"));
  return { layouts: [...new Set(sorted.map((part) => part.layout))], learners, passedOver };
}

/** Goes down through wrapper folders to the level that has an item for each learner. */
function sortOne(root: string, top: Item[], layout: Layout | undefined): Sorted | undefined {
  let items = top;
  // An archive that broke off is reported beside the learners read from it.
  const strays: Item[] = [];
  for (let label = root; ; ) {
    const sorted = asPlatform(items, layout);
    const wrapper = sorted ? undefined : wrapperOf(items);
    if (!wrapper) {
      if (!sorted && layout && layout in PLATFORMS) return undefined;
      const result = sorted ?? asPlain(label, items, layout);
      result.learners.push(...strays.flatMap((item) => fileLearners(item, new Set())));
      return result;
    }
    strays.push(...items.filter((item) => item !== wrapper && item.files[0].problem));
    label = wrapper.label;
    items = itemsOf(`${label}/`, wrapper.files);
  }
}

/** Groups files by the first part of their paths. Two files of one name stay two items. */
function itemsOf(base: string, files: Item["files"]): Item[] {
  const items: Item[] = [];
  const folders = new Map<string, Item>();
  for (const file of files) {
    const slash = file.path.indexOf("/");
    if (slash < 0) {
      items.push({ name: file.path, label: file.label, isFolder: false, files: [{ ...file, path: "" }] });
      continue;
    }
    const name = file.path.slice(0, slash);
    const folder = folders.get(name) ?? { name, label: base + name, isFolder: true, files: [] };
    if (folder.files.length === 0) items.push(folder);
    folders.set(name, folder);
    folder.files.push({ ...file, path: file.path.slice(slash + 1) });
  }
  return items;
}

/** The one folder that holds everything but paperwork. */
function wrapperOf(items: readonly Item[]): Item | undefined {
  const [folder, ...others] = items.filter(
    (item) => item.isFolder && (items.length === 1 || !isPaperwork(item)),
  );
  if (!folder || others.length > 0) return undefined;
  const isAside = (item: Item) => item === folder || item.label === folder.label || isPaperwork(item);
  return items.every(isAside) ? folder : undefined;
}

function asPlatform(items: readonly Item[], layout: Layout | undefined): Sorted | undefined {
  for (const [name, platform] of Object.entries(PLATFORMS)) {
    if (layout && layout !== name) continue;
    const claimOf = platform(items);
    const claims = items.map((item) => ({ item, claim: claimOf(item) }));
    const claimed = claims.flatMap(({ item, claim }) => (claim ? [{ item, claim }] : []));
    const others = claims.filter(({ item, claim }) => !claim && !isPaperwork(item)).map(({ item }) => item);
    if (claimed.length === 0 || (!layout && claimed.length < others.length)) continue;
    // A folder with a date in its name fits Canvas's pattern too, but Canvas makes only files.
    if (
      !layout &&
      name === "canvas" &&
      claimed.every(({ item }) => item.isFolder && !/\.(?:zip|tar|t?gz)$/i.test(item.name))
    )
      continue;
    // Code that the teacher added to the download is judged too, not dropped.
    const added = others.filter(({ files }) =>
      files.some(({ label, problem }) => problem || isCodeName(label)),
    );
    return {
      layout: name as Layout,
      learners: [...platformLearners(claimed), ...plainLearners(added, true)],
    };
  }
  return undefined;
}

function asPlain(label: string, items: readonly Item[], layout: Layout | undefined): Sorted {
  const isInFolder = items.some(({ name }) => name !== "") && items.every((item) => item.label !== label);
  const isProject =
    layout === "folders"
      ? !items.some(({ isFolder }) => isFolder) || isOneProject(items)
      : !layout && isOneProject(items);
  if (isInFolder && isProject) return { layout: "folders", learners: [projectLearner(label, items)] };
  const hasFolders = layout !== "files" && items.some((item) => item.isFolder && !isPaperwork(item));
  return { layout: hasFolders ? "folders" : "files", learners: plainLearners(items, hasFolders) };
}

function plainLearners(items: readonly Item[], byFolder: boolean): Learner[] {
  const coded = codedStems(items);
  return items.flatMap((item) => {
    if (!item.isFolder) return fileLearners(item, coded);
    if (isPaperwork(item)) return [];
    return byFolder ? [folderLearner(item)] : fileLearners(item, coded);
  });
}
