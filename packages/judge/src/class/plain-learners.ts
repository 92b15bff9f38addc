/** Downloads whose names say nothing but who the learner is: a file each, or a folder or an archive each. */
import type { Item, Learner, Task } from "./learner.ts";
import { folderName, isPaperwork, isProjectPart, isSolutionName, ownerOf, stemOf } from "./names.ts";

const IMPORT = /\b(?:from|import|require|include|mod)\b[\s("'`]{1,20}(?:\.\/)?([\w.-]{1,200})/g;

/** Whether these items are the top of one learner's project, and not a class. */
export function isOneProject(items: readonly Item[], task: Task): boolean {
  if (task.isContest) return false;
  const isGeneric = ({ name, isFolder }: Item) => !isFolder && isSolutionName(name, task);
  if (items.some(({ name }) => name === "package.json") && items.some(isGeneric)) return true;
  const isPart = (name: string) => isProjectPart(name) || isSolutionName(name, task);
  if (items.some(({ name, isFolder }) => isFolder && !isPart(name))) return false;
  const loose = items.filter((item) => !item.isFolder && task.isCode(item.name) && !isPaperwork(item, task));
  const solutions = loose.filter(({ files }) => task.isSolution(files[0]));
  if (solutions.length === 0) return items.some(({ isFolder }) => isFolder) || loose.some(isGeneric);
  return solutions.every(isGeneric) || (solutions.length === 1 && importsSibling(solutions[0], items));
}

function importsSibling(solution: Item, items: readonly Item[]): boolean {
  const imported = [...(solution.files[0].text ?? "").matchAll(IMPORT)].flatMap(([, name]) =>
    [name, stemOf(name)].map((spelling) => spelling.toLowerCase()),
  );
  return items.some((item) => item !== solution && imported.includes(stemOf(item.name).toLowerCase()));
}

export function projectLearner(label: string, items: readonly Item[]): Learner {
  const { name, holder } = ownerOf(label);
  const files = items.flatMap((item) =>
    item.files.map((file) => ({ ...file, holder, path: file.label.slice(holder.length + 1) })),
  );
  return { name, id: "", files, notes: [] };
}

export function plainLearners(items: readonly Item[], byFolder: boolean, task: Task): Learner[] {
  const coded = new Set(
    items.flatMap(({ files }) => files.flatMap(({ label }) => (task.isCode(label) ? stemOf(label) : []))),
  );
  return items.flatMap((item) => {
    if (item.isFolder && isPaperwork(item, task)) return [];
    if (!item.isFolder || !byFolder) return fileLearners(item, coded, task);
    const files = item.files.map((file) => ({ ...file, holder: item.label }));
    return [{ name: folderName(item.name), id: "", files, notes: [] }];
  });
}

/** A learner for each file of `item`. Anything but code stands for a learner only if they sent no code. */
function fileLearners(item: Item, coded: ReadonlySet<string>, task: Task): Learner[] {
  return item.files.flatMap((file) => {
    const name = [item.name, file.path].filter(Boolean).join("/");
    const path = name.slice(name.lastIndexOf("/") + 1);
    if (isPaperwork({ ...item, name: path, isFolder: false, files: [file] }, task)) return [];
    if (!task.isCode(path) && !file.problem && coded.has(stemOf(file.label))) return [];
    // A shell's glob gives ada/oreRun.ts, bo/oreRun.ts and so on as separate paths.
    const isNamedByFolder = name === path && isSolutionName(name, task) && file.label !== path;
    const learner = isNamedByFolder ? ownerOf(file.label.slice(0, -path.length - 1)).name : stemOf(name);
    return {
      name: /^\.*$/.test(learner) ? stemOf(name) : learner,
      id: "",
      files: [{ ...file, path, holder: file.label }],
      notes: [],
    };
  });
}
