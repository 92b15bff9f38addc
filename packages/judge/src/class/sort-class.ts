import type { Layout } from "../layouts/index.ts";
import { itemsOf } from "./items.ts";
import type { Claim, Download, Item, Learner, Level, Task } from "./learner.ts";
import { asPlatform, findLevels } from "./levels.ts";
import { plainLearners, projectLearner } from "./plain-learners.ts";
import { platformLearners } from "./platform-learners.ts";

/** How a download was read: its layouts, and in words each choice between two readings. */
export type Reading = { layouts: Layout[]; readings: string[] };

/** `passedOver` are the labels of files that belong to no learner, or to an earlier attempt. */
export type SortedClass = Reading & { learners: Learner[]; passedOver: string[] };

/**
 * Sorts files into learners, in the order in which each first appears.
 * `misfit` is a path in which no name fits the platform that `layout` demands.
 */
export function sortDownloads(
  downloads: readonly Download[],
  layout: Layout | undefined,
  task: Task,
): SortedClass | { misfit: string } {
  const sorting = { ...task, layout };
  const tops = downloads.map(topOf);
  // A shell's glob hands over a platform's files one by one, and a learner's attempts must still meet.
  const together = asPlatform("", tops.flat(), sorting);
  const parts = together
    ? [together]
    : tops.map((items, index) => findLevels(downloads[index].root, items, sorting));
  const misfit = downloads[parts.indexOf(undefined)]?.root;
  if (misfit !== undefined) return { misfit };

  const sorted = parts
    .flatMap((levels) => levels ?? [])
    .map((level) => ({ level, learners: learnersOf(level, task) }))
    .filter(({ learners }) => learners.length > 0);
  const learners = sorted.flatMap((part) => part.learners);
  const used = new Set(learners.flatMap(({ files }) => files.map(({ label }) => label)));
  const passedOver = downloads
    .flatMap(({ files }) => files.map(({ label }) => label))
    .filter((label) => !used.has(label) && !label.endsWith("/"));
  return { ...readingOf(sorted.map(({ level }) => level)), learners, passedOver };
}

/** All of a download as one person's, whatever its names suggest. */
export function soleLearner({ root, files }: Download): Learner {
  const name = root.replace(/^.*[/\\](?=.)/s, "");
  const pathOf = (label: string) => (label === root ? name : label.slice(root.length).replace(/^\//, ""));
  return {
    name,
    id: "",
    files: files.map((file) => ({ ...file, holder: root, path: pathOf(file.label) })),
    notes: [],
  };
}

export function readingOf(levels: readonly Level[]): Reading {
  return {
    layouts: [...new Set(levels.flatMap(({ layout, isAside }) => (isAside ? [] : layout)))],
    readings: levels.flatMap(({ reading }) => reading || []),
  };
}

/** The path that was given, as one item. Only there may a backslash part folders, as on Windows. */
function topOf({ root, files }: Download): Item[] {
  const [, base, name] = /^(.*[/\\](?=[^/\\]))?([^\\]*)/s.exec(root) as string[];
  const items = itemsOf(
    base ?? "",
    files.map((file) => ({ ...file, path: file.label.slice(base?.length) })),
  );
  return items.map((item) => (item.label === root ? { ...item, name } : item));
}

function learnersOf({ layout, label, items, claimOf, isProject }: Level, task: Task): Learner[] {
  if (isProject) return [projectLearner(label, items)];
  if (!claimOf) return plainLearners(items, layout === "folders", task);
  const claimed = items.map((item) => ({ item, claim: claimOf(item.name) as Claim }));
  return platformLearners(claimed, task);
}
