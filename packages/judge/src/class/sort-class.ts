import type { Layout } from "../layouts/index.ts";
import { isCodeName, isSourceName } from "../program/index.ts";
import { itemsOf, wrapperOf } from "./items.ts";
import type { Download, Item, Learner } from "./learner.ts";
import {
  codedStems,
  couldBeLearner,
  fileLearners,
  folderLearner,
  holdsSolution,
  isOneProject,
  isPaperwork,
  projectLearner,
} from "./plain-learners.ts";
import { type Claimed, platformLearners } from "./platform-learners.ts";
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
      const result =
        sorted ??
        asGroups(items, layout) ??
        (layout && layout in PLATFORMS ? undefined : asPlain(label, items, layout));
      if (!result) return undefined;
      result.learners.push(...strays.flatMap((item) => fileLearners(item, new Set())));
      return result;
    }
    strays.push(...items.filter((item) => item !== wrapper && item.files[0].problem));
    label = wrapper.label;
    items = itemsOf(`${label}/`, wrapper.files);
  }
}

/**
 * Some of these folders may each be a whole class: sections, or a download beside a late folder or a stray file.
 * Taking one for a learner would grade one solution and lose the rest.
 */
function asGroups(items: readonly Item[], layout: Layout | undefined): Sorted | undefined {
  if (layout === "files" || layout === "folders") return undefined;
  const levels = new Map(
    items.filter((item) => item.isFolder && holdsSolution(item)).map((item) => [item, unwrapped(item)]),
  );
  const crowd = (item: Item) => levels.get(item)?.filter(couldBeLearner).length ?? 0;
  // Two solutions may be one learner's, unless every folder here is like that.
  const least = items.filter(holdsSolution).every((item) => crowd(item) >= 2) ? 2 : 3;
  const groups = new Map<Item, Sorted>();
  for (const [item, level] of levels) {
    const isGroup = asPlatform(level, layout) !== undefined || (!layout && crowd(item) >= least);
    const sorted = isGroup ? sortOne(item.label, [item], layout) : undefined;
    if (sorted) groups.set(item, sorted);
  }
  const [first] = groups.values();
  if (!first) return undefined;
  const others = (item: Item) =>
    item.files.some(({ label, problem }) => problem || isCodeName(label)) ? plainLearners([item], true) : [];
  return {
    layout: first.layout,
    learners: items.flatMap((item) => groups.get(item)?.learners ?? others(item)),
  };
}

/** A folder's items, below any wrappers. */
function unwrapped(folder: Item): Item[] {
  const items = itemsOf(`${folder.label}/`, folder.files);
  const wrapper = asPlatform(items, undefined) ? undefined : wrapperOf(items);
  return wrapper ? unwrapped(wrapper) : items;
}

function asPlatform(items: readonly Item[], layout: Layout | undefined): Sorted | undefined {
  for (const [name, platform] of Object.entries(PLATFORMS)) {
    if (layout && layout !== name) continue;
    const claimOf = platform(items);
    const claims = items.map((item) => ({ item, claim: claimOf(item) }));
    const claimed = claims.flatMap(({ item, claim }) => (claim ? [{ item, claim }] : []));
    const others = claims.filter(({ item, claim }) => !claim && !isPaperwork(item)).map(({ item }) => item);
    if (claimed.length === 0 || (!layout && claimed.length < others.length)) continue;
    if (!layout && name === "canvas" && !isCanvas(claimed)) continue;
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

/** Dates and course numbers fit Canvas's pattern too. But it makes only files, each with an id of its own. */
function isCanvas(claimed: readonly Claimed[]): boolean {
  if (claimed.every(({ item }) => item.isFolder && !/\.(?:zip|tar|t?gz)$/i.test(item.name))) return false;
  const uploads = claimed.filter(({ claim }) => claim.upload);
  const isPadded = ({ item, claim }: Claimed) => !item.name.includes(`_${claim.id}_${claim.upload}_`);
  return !uploads.some(isPadded) && new Set(uploads.map(({ claim }) => claim.upload)).size === uploads.length;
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
