/** Goes down through wrapper folders and sections, to the levels that have an item for each learner. */
import { listed, RunError } from "@orecart/messages";
import { areDays, couldNameDay, importEachOther, isRepository, unimportedAmong } from "./evidence.ts";
import { holdsCode, holdsSolution, inside, wrapperOf } from "./items.ts";
import type { Assignment, Item, Level } from "./learner.ts";
import {
  couldNamePerson,
  isArchiveName,
  isGitHubDownload,
  isPaperwork,
  isProjectPart,
  isSolutionName,
  personName,
} from "./names.ts";
import type { Layout } from "./options.ts";
import { isCanvas } from "./platforms/canvas.ts";
import { PLATFORMS } from "./platforms/index.ts";
import { findSections, isOneLearner } from "./sections.ts";

/** `items` stand for a path that was given. Throws if the layout cannot be told, or is not the one that was named. */
export function findLevels(label: string, items: readonly Item[], assignment: Assignment): Level[] {
  const onPlatform = asPlatform(label, items, assignment);
  if (onPlatform) return onPlatform;
  const folder = wrapperOf(items, assignment);
  const levels = folder
    ? [...levelsIn(folder, assignment), ...unreadBeside(folder, label, items)]
    : asClass(label, items, assignment);
  const { layout } = assignment;
  if (!layout || !(layout in PLATFORMS) || levels.some((level) => level.layout === layout)) return levels;
  throw new RunError(
    "bad-option",
    `found no names in ${label || "the inputs"} that fit --layout ${layout}; leave it out to have the layout detected`,
  );
}

export function asPlatform(
  label: string,
  items: readonly Item[],
  assignment: Assignment,
): Level[] | undefined {
  const { layout } = assignment;
  for (const [name, platform] of Object.entries(PLATFORMS)) {
    if (layout && layout !== name) continue;
    const originOf = platform(items);
    const named = items.filter((item) => originOf(item.name));
    if (named.length === 0) continue;
    const others = items.filter((item) => !originOf(item.name) && !isPaperwork(item, assignment));
    if (!layout && (named.length < others.length || (name === "canvas" && !isCanvas(named)))) continue;
    // Code that the teacher added to the download is judged too, not dropped.
    return [
      { layout: name as Layout, label, items: named, originOf },
      ...aside(label, others.filter(holdsCode)),
    ];
  }
  return undefined;
}

function levelsIn(folder: Item, assignment: Assignment): Level[] {
  const { layout, isContest } = assignment;
  const items = inside(folder);
  const onPlatform = asPlatform(folder.label, items, assignment);
  if (onPlatform) return onPlatform;
  if (!layout && !isContest && isOneProject(folder, assignment)) return [asProject(folder)];
  const wrapper = wrapperOf(items, assignment) ?? (layout ? undefined : classBesideNotes(items, assignment));
  const isLiteral = (layout === "folders" || layout === "sections") && !isContest;
  if (wrapper && (!isLiteral || isPacking(folder, wrapper, assignment)))
    return [...levelsIn(wrapper, assignment), ...unreadBeside(wrapper, folder.label, items)];
  // GitHub's zip of a repository names the learner no better than the zip's own name does.
  const isRepositoryZip = wrapper && isArchiveName(folder.name) && isGitHubDownload(wrapper.name);
  if (layout === "folders" && !isContest && (isRepositoryZip || hasOnlyParts(items, assignment)))
    return [asProject(folder)];
  return asClass(folder.label, items, assignment);
}

/** Whether a download is one learner's work. Throws if the evidence points both ways. */
function isOneProject(folder: Item, assignment: Assignment): boolean {
  const items = inside(folder);
  const { isOnRoster } = assignment;
  if (isOnRoster?.(personName(folder))) return true;
  if (items.some((item) => isOnRoster?.(personName(item)) || holdsPlatform(item, assignment))) return false;
  if (areDays(items)) return areOnePersonsDays(folder, assignment);
  const wrapper = wrapperOf(items, assignment);
  if (wrapper)
    return isRepository(folder) && (isProjectPart(wrapper, assignment) || areDays(inside(wrapper)));
  if (hasOnlyParts(items, assignment)) return true;

  const [isMarked, isLinked] = [isRepository(folder), importEachOther(items)];
  if (!isMarked && !isLinked) return false;
  const people = items.filter((item) => holdsSolution(item) && !isProjectPart(item, assignment));
  // A helper that several solutions share does not make them one person's.
  if (unimportedAmong(people).length < 2) return true;
  // A teacher may keep the class in a repository. Each learner's work then stands by itself.
  const standsAlone = (item: Item) =>
    isArchiveName(item.name) ||
    inside(item).some(
      (part) => part.name === ".git" || (holdsSolution(part) && isSolutionName(part.name, assignment)),
    );
  const isWhole = (item: Item) => item.isFolder && standsAlone(item) && !couldNameDay(item);
  if (!isLinked && people.every(isWhole)) return false;
  const areUnnamed = people.every((item) => couldNameDay(item) || !couldNamePerson(item, assignment));
  if (isMarked && (isGitHubDownload(folder.name) || (isLinked && areUnnamed))) return true;
  throw new RunError(
    "bad-option",
    `cannot tell whether ${folder.label} is one learner's project or a class, since it ${isMarked ? "looks like a repository" : "has files that import each other"} but holds several solutions (${namesOf(people)}). Add --layout folders if each item in it is one learner, or --layout sections if each is a section. For one learner's work, use orecart check`,
  );
}

/** The sections of a class may be called day1 and day2 too. Throws if nothing tells which these are. */
function areOnePersonsDays(folder: Item, assignment: Assignment): boolean {
  const days = inside(folder).filter((item) => item.isFolder && holdsSolution(item));
  const members = days.flatMap((day) => inside(day).filter(holdsSolution));
  if (members.some((member) => assignment.isOnRoster?.(personName(member)))) return false;
  const isPerson = (item: Item) => item.isFolder && couldNamePerson(item, assignment) && !couldNameDay(item);
  const areDistinct = new Set(members.map(({ name }) => name)).size === members.length;
  if (isRepository(folder) || members.length <= days.length || !areDistinct || !members.every(isPerson))
    return true;
  throw new RunError(
    "bad-option",
    `cannot tell whether ${folder.label} is one learner's days or the sections of a class, since its folders hold ${namesOf(members)}. Add --layout sections if each is a section. For one learner's work, use orecart check`,
  );
}

/** Whether the items hold code, and none of them could be a learner beside the others. */
function hasOnlyParts(items: readonly Item[], assignment: Assignment): boolean {
  const work = items.filter((item) => !isPaperwork(item, assignment));
  const isPart = (item: Item) => isProjectPart(item, assignment);
  const isHelper = (item: Item) => !item.isFolder && !holdsSolution(item);
  return (
    areDays(work) ||
    (work.some((item) => isPart(item) && holdsCode(item)) &&
      work.every((item) => isPart(item) || isHelper(item)))
  );
}

/** Zipping a class's folder puts that folder around the class, and no path can point inside the zip. */
function isPacking(folder: Item, wrapper: Item, assignment: Assignment): boolean {
  const isInArchive = folder.label.split("/").some(isArchiveName);
  if (!isInArchive || isGitHubDownload(wrapper.name) || assignment.isOnRoster?.(personName(wrapper)))
    return false;
  const items = inside(wrapper);
  const holdsPeople = items.some((item) => item.isFolder && couldNamePerson(item, assignment));
  return holdsPeople && !isRepository(wrapper) && !areDays(items) && !importEachOther(items);
}

/** The folder of a class that has only documents beside it, such as the task's PDF. */
function classBesideNotes(items: readonly Item[], assignment: Assignment): Item | undefined {
  const [folder, ...others] = items.filter((item) => item.isFolder || holdsCode(item));
  if (!folder?.isFolder || others.length > 0) return undefined;
  return isOneLearner(folder, assignment) || inside(folder).filter(holdsSolution).length < 2
    ? undefined
    : folder;
}

/** The items are learners, sections, or some of each. */
function asClass(label: string, items: readonly Item[], assignment: Assignment): Level[] {
  const { layout } = assignment;
  if (layout === "files" || layout === "folders") return [asPlain(label, items, assignment)];
  const inSection = { ...assignment, layout: layout === "sections" ? undefined : layout };
  const downloads = new Set(items.filter((item) => holdsPlatform(item, inSection)));
  const rest = items.filter((item) => !downloads.has(item));
  const { sections, withDrafts } = layout
    ? {
        sections: layout === "sections" ? namedSections(rest, assignment) : new Map<Item, Item>(),
        withDrafts: [],
      }
    : findSections(label, rest, assignment);
  const draftsRemark = `took ${namesOf(withDrafts)} for one person's work, like the folders beside it`;
  if (sections.size + downloads.size === 0)
    return [
      { ...asPlain(label, items, assignment), remark: withDrafts.length > 0 ? draftsRemark : undefined },
    ];

  const levels = items.flatMap((item): Level[] => {
    if (downloads.has(item)) return levelsIn(item, inSection);
    const holder = sections.get(item);
    if (!holder) return aside(label, holdsCode(item) ? [item] : []);
    if (!assignment.isContest && hasOnlyParts(inside(holder), assignment)) return aside(label, [item]);
    return [{ layout: "sections", label: holder.label, items: inside(holder) }];
  });
  const remarks = [
    ...(sections.size > 0 && !layout
      ? [`took ${namesOf([...sections.keys()])} for sections of the class`]
      : []),
    ...(withDrafts.length > 0 ? [draftsRemark] : []),
  ];
  return levels.map((level, at) => (at === 0 ? { ...level, remark: remarks.join("; ") } : level));
}

/** Under `--layout sections` every folder is one. A section's zip may hold a folder of the same name. */
function namedSections(items: readonly Item[], assignment: Assignment): Map<Item, Item> {
  const folders = items.filter((item) => item.isFolder && !isPaperwork(item, assignment));
  return new Map(
    folders.map((folder) => {
      const wrapper = wrapperOf(inside(folder), assignment);
      return [folder, wrapper && personName(wrapper) === personName(folder) ? wrapper : folder];
    }),
  );
}

function holdsPlatform(folder: Item, assignment: Assignment): boolean {
  if (!folder.isFolder || (!assignment.isContest && areDays([folder]))) return false;
  const items = inside(folder);
  if (asPlatform(folder.label, items, assignment)) return holdsCode(folder);
  const wrapper = wrapperOf(items, assignment);
  return wrapper !== undefined && holdsPlatform(wrapper, assignment);
}

function asPlain(label: string, items: readonly Item[], assignment: Assignment): Level {
  const hasFolders = items.some((item) => item.isFolder && !isPaperwork(item, assignment));
  return { layout: hasFolders && assignment.layout !== "files" ? "folders" : "files", label, items };
}

function asProject(folder: Item): Level {
  return { layout: "folders", label: folder.label, items: inside(folder), isProject: true };
}

/** An archive that broke off is reported beside the learners who were read from it. */
function unreadBeside(wrapper: Item, label: string, items: readonly Item[]): Level[] {
  return aside(
    label,
    items.filter((item) => item !== wrapper && item.files[0].problem),
  );
}

function aside(label: string, items: readonly Item[]): Level[] {
  return items.length > 0 ? [{ layout: "folders", label, items, isAside: true }] : [];
}

function namesOf(items: readonly Item[]): string {
  return listed(items.map(({ name }) => name));
}
