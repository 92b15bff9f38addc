/** Goes down through wrapper folders and sections to the levels that have an item for each learner. */
import { listed } from "@orecart/messages";
import type { Layout } from "../layouts/index.ts";
import { inside, wrapperOf } from "./items.ts";
import type { Item, Level, Task } from "./learner.ts";
import { holdsCode, isPaperwork } from "./names.ts";
import { isOneProject } from "./plain-learners.ts";
import { isCanvas } from "./platforms/canvas.ts";
import { PLATFORMS } from "./platforms/index.ts";
import { findSections } from "./sections.ts";

/** `layout` is the one that the user demands. */
export type Sorting = Task & { layout?: Layout };

/** Undefined if no name fits the platform that is demanded. */
export function findLevels(label: string, items: readonly Item[], sorting: Sorting): Level[] | undefined {
  const claimed = asPlatform(label, items, sorting);
  if (claimed) return claimed;
  const wrapper = wrapperOf(items, sorting);
  if (!wrapper) return asFolder(label, items, sorting);
  // An archive that broke off is reported beside the learners read from it.
  const strays = items.filter((item) => item !== wrapper && item.files[0].problem);
  return findLevels(wrapper.label, inside(wrapper), sorting)?.concat(aside(label, strays));
}

export function asPlatform(label: string, items: readonly Item[], sorting: Sorting): Level[] | undefined {
  const { layout } = sorting;
  for (const [name, platform] of Object.entries(PLATFORMS)) {
    if (layout && layout !== name) continue;
    const claimOf = platform(items);
    const claimed = items.filter((item) => claimOf(item.name));
    if (claimed.length === 0) continue;
    const others = items.filter((item) => !claimOf(item.name) && !isPaperwork(item, sorting));
    if (!layout && (claimed.length < others.length || (name === "canvas" && !isCanvas(claimed)))) continue;
    // Code that the teacher added to the download is judged too, not dropped.
    const added = others.filter((item) => holdsCode(item, sorting));
    return [{ layout: name as Layout, label, items: claimed, claimOf }, ...aside(label, added)];
  }
  return undefined;
}

/** Some folders may each be a whole class. Taking one for a learner would grade one solution and lose the rest. */
function asFolder(label: string, items: readonly Item[], sorting: Sorting): Level[] | undefined {
  const { layout } = sorting;
  if (layout === "files" || layout === "folders") return [asPlain(label, items, sorting)];
  const { sections, drafters } = findSections(layout ? [] : items, sorting);
  const classes = items.map((item) => {
    const size = sections.get(item);
    if (size === 1) return [{ ...asPlain(item.label, inside(item), sorting), isProject: false }];
    return size || holdsPlatform(item, sorting) ? findLevels(item.label, [item], sorting) : undefined;
  });
  if (layout && !classes.some(Boolean)) return undefined;
  const levels = classes.some(Boolean)
    ? items.flatMap((item, at) => classes[at] ?? aside(label, holdsCode(item, sorting) ? [item] : []))
    : [asPlain(label, items, sorting)];
  const readings = [
    ...(sections.size > 0
      ? [
          `took ${namesOf([...sections.keys()])} for sections of the class (--layout folders makes each one person)`,
        ]
      : []),
    ...(drafters.length > 0 && !levels[0].isProject
      ? [`took ${namesOf(drafters)} for one person's work, like the folders beside it`]
      : []),
    ...(levels[0].reading ? [levels[0].reading] : []),
  ];
  return levels.with(0, { ...levels[0], reading: readings.join("; ") });
}

function holdsPlatform(folder: Item, sorting: Sorting): boolean {
  if (!folder.isFolder) return false;
  const items = inside(folder);
  if (asPlatform(folder.label, items, sorting)) return holdsCode(folder, sorting);
  const wrapper = wrapperOf(items, sorting);
  return wrapper !== undefined && holdsPlatform(wrapper, sorting);
}

function asPlain(label: string, items: readonly Item[], sorting: Sorting): Level {
  const { layout } = sorting;
  const isInFolder = items.some(({ name }) => name !== "") && items.every((item) => item.label !== label);
  const isProject =
    layout === "folders"
      ? !items.some(({ isFolder }) => isFolder) || isOneProject(items, sorting)
      : !layout && isOneProject(items, sorting);
  if (isInFolder && isProject) return { layout: "folders", label, items, isProject };
  const hasFolders = layout !== "files" && items.some((item) => item.isFolder && !isPaperwork(item, sorting));
  return { layout: hasFolders ? "folders" : "files", label, items };
}

function aside(label: string, items: readonly Item[]): Level[] {
  return items.length > 0 ? [{ layout: "folders", label, items, isAside: true }] : [];
}

function namesOf(items: readonly Item[]): string {
  return listed(items.map(({ name }) => name));
}
