/** Downloads whose names say nothing but who the learner is: a file each, or a folder or an archive each. */
import type { Assignment, Item, Learner } from "./learner.ts";
import { folderName, isPaperwork, isSolutionName, ownerOf, stemOf } from "./names.ts";

export function projectLearner(label: string, items: readonly Item[], assignment: Assignment): Learner {
  const { name, holder } = ownerOf(label, assignment);
  const files = items.flatMap((item) =>
    item.files.map((file) => ({ ...file, holder, path: file.label.slice(holder.length + 1) })),
  );
  return { name, id: "", files, notes: [] };
}

export function plainLearners(items: readonly Item[], byFolder: boolean, assignment: Assignment): Learner[] {
  const withCode = new Set(
    items.flatMap(({ files }) => files.flatMap(({ label, isCode }) => (isCode ? stemOf(label) : []))),
  );
  return items.flatMap((item) => {
    if (item.isFolder && isPaperwork(item, assignment)) return [];
    if (!item.isFolder || !byFolder) return fileLearners(item, withCode, assignment);
    const files = item.files.map((file) => ({ ...file, holder: item.label }));
    return [{ name: folderName(item.name), id: "", files, notes: [] }];
  });
}

/** A learner for each file of `item`. Anything but code stands for a learner only if they sent no code. */
function fileLearners(item: Item, withCode: ReadonlySet<string>, assignment: Assignment): Learner[] {
  return item.files.flatMap((file) => {
    const name = [item.name, file.path].filter(Boolean).join("/");
    const path = name.slice(name.lastIndexOf("/") + 1);
    if (isPaperwork({ ...item, name: path, isFolder: false, files: [file] }, assignment)) return [];
    if (!file.isCode && !file.problem && withCode.has(stemOf(file.label))) return [];
    // A shell's glob gives ada/oreRun.ts, bo/oreRun.ts and so on as separate paths.
    const isNamedByFolder = name === path && isSolutionName(name, assignment) && file.label !== path;
    const learner = isNamedByFolder ? ownerOf(file.label.slice(0, -path.length - 1)).name : stemOf(name);
    return {
      name: /^\.*$/.test(learner) ? stemOf(name) : learner,
      id: "",
      files: [{ ...file, path, holder: file.label }],
      notes: [],
    };
  });
}
