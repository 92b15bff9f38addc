/** What a name says of a file or folder: a person's, a part of anyone's project, or paperwork. */
import { isDraftName, isTestName } from "../program/index.ts";
import type { Item, Task } from "./learner.ts";

const ARCHIVE = /\.(?:zip|7z|rar|jsonl|t[gx]z|tbz2?|tar|(?:tar(?:-\d+)?\.)?(?:gz|xz|bz2|zst))$/i;
const PROJECT_PART =
  /^(?:\..*|src|source|lib|utils?|helpers?|types|tests?|__tests__|spec|dist|build|out|docs?)$/i;
const SOLUTION_STEM = /^(?:ore[-_]?run|index|main|solution|(?:day|part)[-_ ]?(?:\d+[ab]?|one|two))(?![a-z])/i;
const WORK = /^(?:final|answer|submission|(?:home)?work|hw|project|code|cart)(?![a-z])/i;
const PAPERWORK = /^(?:$|\.|readme|licen[cs]e|index\.html?$|submission_metadata\.yml$)|\.config\./i;
const DATA = /\.(?:json|jsonl|csv|xlsx?|ya?ml|lock|toml|d\.ts|map)$/i;

export const isArchiveName = (name: string) => ARCHIVE.test(name);
export const isPaperworkName = (name: string) => PAPERWORK.test(name);
export const isProjectPart = (name: string) => PROJECT_PART.test(name);

/** A folder's or an archive's name as a person's. */
export const folderName = (name: string) => name.replace(ARCHIVE, "");

export const stemOf = (name: string) =>
  folderName(name).replace(/(?<=.)(?:\.[jt]s\.txt|\.[a-z]\w{0,4})$/i, "");

/** A name that anyone might give their solution. */
export function isSolutionName(name: string, { entry }: Task): boolean {
  const stem = stemOf(name).toLowerCase();
  return stem.replace(/[-_]/g, "") === entry?.toLowerCase() || SOLUTION_STEM.exec(stem)?.[0] === stem;
}

export function isPaperwork({ name, isFolder, files }: Item, task: Task): boolean {
  if (isFolder) return /^\.[^.]/.test(name);
  if (isPaperworkName(name)) return true;
  return !task.isContest && (DATA.test(name) || (isTestName(name) && !task.isSolution(files[0])));
}

export function holdsSolution({ files }: Item, task: Task): boolean {
  return files.some((file) => task.isSolution(file));
}

/** Whether an item holds code, or a file that could not be opened and so might be code. */
export function holdsCode({ files }: Item, task: Task): boolean {
  return files.some((file) => file.problem || task.isCode(file.label) || task.isSolution(file));
}

/** Whether an item holds a solution under a name that could be a person's. */
export function couldBeLearner(item: Item, task: Task): boolean {
  const { name, isFolder } = item;
  if (task.isContest && !isFolder) return false;
  const isPart =
    isProjectPart(name) || WORK.test(name) || SOLUTION_STEM.test(name) || isSolutionName(name, task);
  return !isPart && !isDraftName(name) && !isPaperwork(item, task) && holdsSolution(item, task);
}

/** The learner named by the innermost folder of `label` that could be a person's. */
export function ownerOf(label: string): { name: string; holder: string } {
  const owner = [...label.matchAll(/[^/\\]+/g)].findLast(([part]) => !isProjectPart(part));
  return owner
    ? { name: folderName(owner[0]), holder: label.slice(0, owner.index + owner[0].length) }
    : { name: label, holder: label };
}
