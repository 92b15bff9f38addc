/** Downloads whose names say nothing but who the learner is: a file each, or a folder or an archive each. */
import { definesSolution, findProgram, isCodeName, isDraftName, isTestName } from "../program/index.ts";
import type { Item, Learner } from "./learner.ts";

const ARCHIVE = /\.(?:zip|tgz|tar|tar(?:-\d+)?\.gz|gz)$/i;
/** Names that belong to a project and not to a person. */
const PROJECT_PART =
  /^(?:\..*|src|source|lib|utils?|helpers?|types|tests?|__tests__|spec|dist|build|out|docs?)$/i;
const SOLUTION_STEM = /^(?:ore[-_]?run|index|main|solution)$/i;
const PAPERWORK =
  /^(?:$|\.|readme|licen[cs]e|index\.html?$)|\.(?:json|jsonl|csv|xlsx?|ya?ml|lock|d\.ts|map)$|\.config\./i;

const stemOf = (name: string) =>
  name.replace(ARCHIVE, "").replace(/(?<=.)(?:\.[jt]s\.txt|\.[a-z]\w{0,4})$/i, "");

export function isPaperwork({ name, isFolder, files }: Item): boolean {
  if (isFolder) return /^\.[^.]/.test(name);
  return PAPERWORK.test(name) || (isTestName(name) && !definesSolution(files[0].text ?? ""));
}

/** The learner named by the innermost folder of `label` that could be a person's. */
function ownerOf(label: string): { name: string; holder: string } {
  const parts = label.split("/");
  const end = parts.findLastIndex((part) => !PROJECT_PART.test(part));
  return end < 0
    ? { name: label, holder: label }
    : { name: parts[end].replace(ARCHIVE, ""), holder: parts.slice(0, end + 1).join("/") };
}

/** Whether these items are the top of one learner's project, and not a class. */
export function isOneProject(items: readonly Item[]): boolean {
  if (
    items.some(({ name }) => name === "package.json") &&
    items.some((item) => !item.isFolder && hasSolutionStem(item))
  )
    return true;
  if (items.some(({ name, isFolder }) => isFolder && !PROJECT_PART.test(name))) return false;
  const loose = items.filter((item) => !item.isFolder && isCodeName(item.name) && !isPaperwork(item));
  const solutions = loose.filter(({ files }) => definesSolution(files[0].text ?? ""));
  if (solutions.length === 0) return items.some(({ isFolder }) => isFolder) || loose.some(hasSolutionStem);
  const sources = items.flatMap(({ name, files }) =>
    files.map(({ path, text = "" }) => ({ path: path ? `${name}/${path}` : name, text })),
  );
  const importsSibling = solutions.length === 1 && (findProgram(sources)?.paths.length ?? 0) > 1;
  return importsSibling || solutions.every(hasSolutionStem);
}

export function holdsSolution({ files }: Item): boolean {
  return files.some(({ text }) => text !== undefined && definesSolution(text));
}

/** Whether an item holds a solution under a name that could be a person's. */
export function couldBeLearner(item: Item): boolean {
  const isPart = PROJECT_PART.test(item.name) || /^(?:ore[-_]?run|index|main|solution)/i.test(item.name);
  return !isPart && !isDraftName(item.name) && !isPaperwork(item) && holdsSolution(item);
}

function hasSolutionStem({ name }: Item): boolean {
  return SOLUTION_STEM.test(stemOf(name));
}

export function projectLearner(label: string, items: readonly Item[]): Learner {
  const { name, holder } = ownerOf(label);
  const files = items.flatMap((item) =>
    item.files.map((file) => ({ ...file, holder, path: file.label.slice(holder.length + 1) })),
  );
  return { name, id: "", files, notes: [] };
}

export function folderLearner({ name, label, files }: Item): Learner {
  return {
    name: name.replace(ARCHIVE, ""),
    id: "",
    files: files.map((file) => ({ ...file, holder: label })),
    notes: [],
  };
}

/** A learner for each file of `item`. Anything but code stands for a learner only if they sent no code. */
export function fileLearners(item: Item, coded: ReadonlySet<string>): Learner[] {
  return item.files.flatMap((file) => {
    const name = [item.name, file.path].filter(Boolean).join("/");
    const path = name.slice(name.lastIndexOf("/") + 1);
    if (isPaperwork({ ...item, name: path, isFolder: false, files: [file] })) return [];
    if (!isCodeName(path) && !file.problem && coded.has(stemOf(file.label))) return [];
    // A shell's glob gives ada/oreRun.ts, bo/oreRun.ts and so on as separate paths.
    const isNamedByFolder = SOLUTION_STEM.test(stemOf(name)) && file.label.includes("/");
    const learner = isNamedByFolder ? ownerOf(file.label.slice(0, -path.length - 1)).name : stemOf(name);
    return [
      {
        name: /^\.*$/.test(learner) ? stemOf(name) : learner,
        id: "",
        files: [{ ...file, path, holder: file.label }],
        notes: [],
      },
    ];
  });
}

/** The labels of the code files, without their endings. */
export function codedStems(items: readonly Item[]): Set<string> {
  return new Set(
    items.flatMap(({ files }) => files.flatMap(({ label }) => (isCodeName(label) ? stemOf(label) : []))),
  );
}
