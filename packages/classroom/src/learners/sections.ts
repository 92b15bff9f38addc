/**
 * A folder of several solutions is one learner with drafts, or a section with several learners:
 *
 *     ada/{floyd,brent}.js        s1/{ada,bo}.js
 *
 * The two look the same, so only evidence can tell them apart. A folder without any takes after its siblings.
 */
import { listed, RunError } from "@orecart/messages";
import { areDays, importEachOther, isRepository } from "./evidence.ts";
import { holdsSolution, inside, wrapperOf } from "./items.ts";
import type { Assignment, Item } from "./learner.ts";
import { couldNamePerson, isArchiveName, personName } from "./names.ts";

/** More drafts than this, each laid out like a learner beside them, outweigh what the siblings say. */
const MOST_DRAFTS = 5;

type Role = "learner" | "section";

/** `members` are what could each be a learner. They lie in `holder`, which is the item or a wrapper inside it. */
type Contents = { item: Item; holder: Item; members: Item[]; isProject: boolean };

export type Sections = {
  /** For each section, the folder that holds its learners. */
  sections: Map<Item, Item>;
  /** The folders of several solutions that only their siblings showed to be one learner's. */
  withDrafts: Item[];
};

/** Throws if a folder could still be either. `label` is that of the folder that holds `items`. */
export function findSections(label: string, items: readonly Item[], assignment: Assignment): Sections {
  const all = items.filter(holdsSolution).map((item) => contentsOf(item, assignment));
  const uses = new Map<string, number>();
  for (const { name } of all.flatMap(({ members }) => members)) uses.set(name, (uses.get(name) ?? 0) + 1);
  const roles = new Map(all.map((contents) => [contents, roleOf(contents, uses, assignment)]));
  // The teacher's own solution or starter may lie beside the sections, and says nothing about them.
  const learners = all
    .filter((contents) => roles.get(contents) === "learner" && couldNamePerson(contents.item, assignment))
    .map(({ item }) => item);
  const open = all.filter((contents) => roles.get(contents) === undefined);
  const crowded = open.filter(({ members }) => members.length > 1);

  // A contest's entries stand alone, so nobody needs folders for their own.
  const hasSection =
    [...roles.values()].includes("section") ||
    (assignment.isContest === true && crowded.length > 0 && learners.length === 0);
  const looksLikeClass = ({ members }: Contents) =>
    members.filter((member) => learners.some(({ isFolder }) => isFolder === member.isFolder)).length >
    MOST_DRAFTS;
  const siblingsAgree = hasSection !== learners.length > 0;
  const doubtful = siblingsAgree ? crowded.filter(looksLikeClass) : crowded;
  if (doubtful.length > 0) throw cannotTell(label, doubtful[0]);

  const isSection = (contents: Contents) =>
    (roles.get(contents) ?? (hasSection && siblingsAgree ? "section" : "learner")) === "section";
  return {
    sections: new Map(all.filter(isSection).map(({ item, holder }) => [item, holder])),
    withDrafts: crowded.filter((contents) => !isSection(contents)).map(({ item }) => item),
  };
}

/** Whether a folder can only be one learner's, whatever stands beside it. */
export function isOneLearner(item: Item, assignment: Assignment): boolean {
  return item.isFolder && roleOf(contentsOf(item, assignment), new Map(), assignment) === "learner";
}

/**
 * Weighs the evidence from the strongest down: the gradebook, the marks of a repository, how the work was packed, and
 * names that other folders have too. `uses` counts the folders in which each name occurs. Undefined if the item's own
 * evidence leaves it open.
 */
function roleOf(
  { item, members, isProject }: Contents,
  uses: ReadonlyMap<string, number>,
  { isOnRoster, isContest }: Assignment,
): Role | undefined {
  if (isOnRoster?.(personName(item))) return "learner";
  if (members.some((member) => isOnRoster?.(personName(member)))) return "section";
  if (isProject) return "learner";
  const isHandedInWhole = (member: Item) =>
    member.isFolder && (isArchiveName(member.name) || isRepository(member));
  if (members.length > 1 && members.every(isHandedInWhole)) return "section";
  if (isArchiveName(item.name) && !isContest) return "learner";
  // Nobody is in two sections, so a name that another folder has too is the task's.
  if (members.every(({ name }) => (uses.get(name) ?? 0) > 1)) return "learner";
  // A site numbers the attempts that it stores, so a lone number names no section's only member.
  return members.length === 1 && /^\d+$/.test(personName(members[0])) ? "learner" : undefined;
}

function contentsOf(item: Item, assignment: Assignment): Contents {
  if (!item.isFolder) return { item, holder: item, members: [], isProject: false };
  const items = inside(item);
  const isProject = !assignment.isContest && (isRepository(item) || areDays(items) || importEachOther(items));
  const wrapper = isProject ? undefined : wrapperOf(items, assignment);
  const inner = wrapper && contentsOf(wrapper, assignment);
  if (inner && inner.members.length > 1 && !inner.isProject && !isArchiveName(inner.item.name)) {
    if (!assignment.isOnRoster?.(personName(inner.item))) return { ...inner, item };
  }
  const members = items.filter(
    (member) =>
      (member.isFolder || !assignment.isContest) &&
      holdsSolution(member) &&
      couldNamePerson(member, assignment) &&
      personName(member) !== personName(item),
  );
  return { item, holder: item, members, isProject };
}

function cannotTell(label: string, { item, members }: Contents): RunError {
  const names = listed(members.map(({ name }) => name));
  return new RunError(
    "bad-option",
    `cannot tell whether ${item.label} is one learner or a section of the class, since it holds several solutions (${names}). Judge ${label} with --layout folders if each item in it is one learner, or with --layout sections if each is a section`,
  );
}
