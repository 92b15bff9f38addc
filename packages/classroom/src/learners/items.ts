import type { Assignment, Item, ItemFile } from "./learner.ts";
import { isPaperwork } from "./names.ts";

/** Groups files by the first part of their paths. Two files of one name stay two items. */
export function itemsOf(base: string, files: readonly ItemFile[]): Item[] {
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

export function inside({ label, files }: Item): Item[] {
  return itemsOf(`${label}/`, files);
}

/** The one folder that holds everything but paperwork. */
export function wrapperOf(items: readonly Item[], assignment: Assignment): Item | undefined {
  const [folder, ...others] = items.filter(
    (item) => item.isFolder && (items.length === 1 || !isPaperwork(item, assignment)),
  );
  if (!folder || others.length > 0) return undefined;
  const isAside = (item: Item) => item.label === folder.label || isPaperwork(item, assignment);
  return items.every(isAside) ? folder : undefined;
}

export function holdsSolution({ files }: Item): boolean {
  return files.some((file) => file.isSolution);
}

/** Whether an item holds code, or a file that could not be opened and so might be code. */
export function holdsCode({ files }: Item): boolean {
  return files.some((file) => file.problem || file.isCode || file.isSolution);
}
