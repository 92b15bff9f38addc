/** What a name says of a file or folder: it may be a person's, a part of anyone's project, or paperwork. */
import { isTestName } from "@orecart/sandbox/program";
import type { Assignment, Item } from "./learner.ts";

const ARCHIVE = /\.(?:zip|7z|rar|jsonl|t[gx]z|tbz2?|tar|(?:tar(?:-\d+)?\.)?(?:gz|xz|bz2|zst))$/i;
const PROJECT_FOLDER =
  /^(?:\..*|src|source|lib|utils?|utilities|helpers?|common|shared|types|tests?|__tests__|spec|dist|build|out|bin|scripts|templates?|docs?|resources|static|assets|inputs?|js|ts|py|javascript|typescript|python|rust|java|go|golang|cpp|php|kotlin|haskell)$/i;
const SOLUTION_STEM = /^(?:ore[-_]?run|index|main|solution|(?:day|part)[-_ ]?(?:\d+[ab]?|one|two))$/i;
const PAPERWORK = /^(?:$|\.|readme|licen[cs]e|index\.html?$|submission_metadata\.yml$)|\.config\./i;
const DATA =
  /\.(?:json|jsonl|csv|xlsx?|ya?ml|lock|toml|d\.ts|map)$|^(?:Makefile|go\.mod|requirements\.txt)$/i;
/** What GitHub adds to the name of a repository that is downloaded as a zip. */
const BRANCH = /-(?:main|master|[\da-f]{40})$/;

/** Words by which anyone might name their work, or one version of it. */
const WORK_WORDS = new Set(
  `answer assignment cart code day homework hw index main mine my ore orerun part project run solution solve solver
  submission task work attempt backup bak copy draft final first fixed last latest new old one scratch second skeleton
  starter stub template third try two v version`.split(/\s+/),
);

export const isArchiveName = (name: string) => ARCHIVE.test(name);
export const isPaperworkName = (name: string) => PAPERWORK.test(name);
export const isGitHubDownload = (name: string) => BRANCH.test(folderName(name));

/** A folder's or an archive's name as a person's. */
export const folderName = (name: string) => name.replace(ARCHIVE, "");

export const stemOf = (name: string) =>
  folderName(name).replace(/(?<=.)(?:\.[jt]s\.txt|\.[a-z]\w{0,4})$/i, "");

/** The name that an item's row would have. */
export const personName = ({ name, isFolder }: Item) => (isFolder ? folderName(name) : stemOf(name));

/** A name that the task itself suggests for a solution, such as `main.py` or `day02`. */
export function isSolutionName(name: string, { entry }: Assignment): boolean {
  const stem = stemOf(name).toLowerCase();
  return stem.replace(/[-_]/g, "") === entry?.toLowerCase() || SOLUTION_STEM.test(stem);
}

/** Whether the name is surely that of a part of a project, and of no person. */
export function isProjectPart({ name, isFolder }: Item, assignment: Assignment): boolean {
  return (isFolder && PROJECT_FOLDER.test(name)) || isSolutionName(name, assignment);
}

/** `hw1_ada` and `1001` could stand for a person. `final_v2` could not. */
export function couldNamePerson(item: Item, assignment: Assignment): boolean {
  if (isProjectPart(item, assignment) || isPaperwork(item, assignment)) return false;
  const words = personName(item).match(/\p{Lu}?[^\P{L}\p{Lu}]+|\p{Lu}+/gu) ?? [];
  return words.length === 0 || words.some((word) => !WORK_WORDS.has(word.toLowerCase()));
}

export function isPaperwork({ name, isFolder, files }: Item, { isContest }: Assignment): boolean {
  if (isFolder) return /^\.[^.]/.test(name);
  if (isPaperworkName(name)) return true;
  return !isContest && (DATA.test(name) || (isTestName(name) && !files[0].isSolution));
}

/** The person whom a path names: the one on the roster, or else its innermost folder that could be a person's. */
export function ownerOf(label: string, assignment: Assignment = {}): { name: string; holder: string } {
  const parts = [...label.matchAll(/[^/\\]+/g)].filter(([part]) => !PROJECT_FOLDER.test(part));
  const isOwner = ([part]: RegExpExecArray, at: number) =>
    !isGitHubDownload(part) || at === 0 || isArchiveName(part);
  const owner =
    parts.findLast(([part]) => assignment.isOnRoster?.(folderName(part))) ?? parts.findLast(isOwner);
  return owner
    ? { name: folderName(owner[0]), holder: label.slice(0, owner.index + owner[0].length) }
    : { name: label, holder: label };
}
