/** The first stage of judging: whose work is each file of a download? */
import { isCodeName, looksLikeSolution } from "@orecart/sandbox/program";
import { itemsOf } from "./items.ts";
import type { Assignment, Download, Item, Learner, Level, Origin } from "./learner.ts";
import { asPlatform, findLevels } from "./levels.ts";
import type { Layout } from "./options.ts";
import { plainLearners, projectLearner } from "./plain-learners.ts";
import { platformLearners } from "./platform-learners.ts";

/** How a download was read: its layouts, and a sentence for each choice that evidence had to settle. */
export type LayoutReport = { layouts: Layout[]; remarks: string[] };

/** `passedOver` are the labels of files that belong to no learner, or to an earlier attempt. */
export type FoundLearners = LayoutReport & { learners: Learner[]; passedOver: string[] };

/** Sorts files into learners, in the order in which each first appears. Throws a RunError if it cannot tell how. */
export function findLearners(downloads: readonly Download[], assignment: Assignment): FoundLearners {
  const tops = downloads.map((download) => topOf(download, assignment));
  // A shell's glob hands over a platform's files one by one, and a learner's attempts must still meet.
  const levels =
    asPlatform("", tops.flat(), assignment) ??
    tops.flatMap((items, index) => findLevels(downloads[index].root, items, assignment));

  const found = levels
    .map((level) => ({ level, learners: learnersOf(level, assignment) }))
    .filter(({ learners }) => learners.length > 0);
  const learners = found.flatMap((part) => part.learners);
  const used = new Set(learners.flatMap(({ files }) => files.map(({ label }) => label)));
  const passedOver = downloads
    .flatMap(({ files }) => files.map(({ label }) => label))
    .filter((label) => !used.has(label) && !label.endsWith("/"));
  return { ...layoutReportOf(found.map(({ level }) => level)), learners, passedOver };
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

export function layoutReportOf(levels: readonly Level[]): LayoutReport {
  const main = levels.filter(({ isAside }) => !isAside);
  return {
    layouts: [...new Set((main.length > 0 ? main : levels).map(({ layout }) => layout))],
    remarks: levels.flatMap(({ remark }) => remark || []),
  };
}

/** The path that was given, as one item. Only there may a backslash part folders, as on Windows. */
function topOf({ root, files }: Download, { entry }: Assignment): Item[] {
  const [, base = "", name] = /^(.*[/\\](?=[^/\\]))?([^\\]*)/s.exec(root) as string[];
  const described = files.map((file) => ({
    ...file,
    path: file.label.slice(base.length),
    isCode: isCodeName(file.label),
    isSolution: looksLikeSolution({ path: file.label, text: file.text ?? "" }, entry),
  }));
  return itemsOf(base, described).map((item) => (item.label === root ? { ...item, name } : item));
}

function learnersOf({ layout, label, items, originOf, isProject }: Level, assignment: Assignment): Learner[] {
  if (isProject) return [projectLearner(label, items, assignment)];
  if (!originOf) return plainLearners(items, layout !== "files", assignment);
  return platformLearners(items.map((item) => ({ item, origin: originOf(item.name) as Origin })));
}
