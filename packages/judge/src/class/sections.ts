/**
 * A folder of several solutions is one learner with drafts, or a section with several learners. Its siblings decide:
 *
 *     s1/{ada,bo}  s2/dee                        sections
 *     ada/{naive,floyd,brent}  bo/oreRun  cy/…   learners
 *
 * Every solution after a folder's first is a vote for sections. A sibling that can only be one learner is a vote
 * against, and one that could be either is half a vote against.
 */
import { inside, wrapperOf } from "./items.ts";
import type { Item, Task } from "./learner.ts";
import { couldBeLearner, holdsSolution, stemOf } from "./names.ts";

/** A folder with more solutions than this is a section, whatever stands beside it. */
const MOST_DRAFTS = 5;
/** A name that is in this many folders is the task's, and no person's. */
const COMMON = 3;

/** Each section with its number of learners, and the folders that could have been sections but are not. */
export type Sections = { sections: Map<Item, number>; drafters: Item[] };

export function findSections(items: readonly Item[], task: Task): Sections {
  const holders = items.filter((item) => holdsSolution(item, task));
  const members = holders.map((item) => (item.isFolder ? membersOf(item, task) : []));
  const uses = new Map<string, number>();
  for (const { name } of members.flat()) uses.set(name, (uses.get(name) ?? 0) + 1);
  const crowds = members.map((all) =>
    all.length > MOST_DRAFTS ? all : all.filter(({ name }) => Number(uses.get(name)) < COMMON),
  );

  const shapes = new Set(crowds.flatMap((crowd) => (crowd.length > 1 ? crowd.map(isFolder) : [])));
  const sizes = crowds.map((crowd) =>
    crowd.some((member) => shapes.has(isFolder(member))) ? crowd.length : 0,
  );
  const votes = sizes.reduce((sum, size) => sum + (size === 1 ? -1 / 2 : size - 1), 0);
  const sections = new Map<Item, number>();
  const drafters: Item[] = [];
  sizes.forEach((size, index) => {
    if (size > (votes > 0 ? 0 : MOST_DRAFTS)) sections.set(holders[index], size);
    else if (size > 1) drafters.push(holders[index]);
  });
  return { sections, drafters };
}

const isFolder = (item: Item) => item.isFolder;

/** What in a folder could each be a learner, below any wrappers. */
function membersOf(folder: Item, task: Task): Item[] {
  const items = inside(folder);
  const wrapper = wrapperOf(items, task);
  const deeper = wrapper ? membersOf(wrapper, task) : [];
  if (deeper.length > 1) return deeper;
  return items.filter((item) => couldBeLearner(item, task) && stemOf(item.name) !== stemOf(folder.name));
}
