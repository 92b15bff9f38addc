/** A learner's work in the form that a worker is given. */
import { createHash } from "node:crypto";
import { listed } from "@orecart/messages";
import {
  answerOfFile,
  type Candidate,
  type Candidates,
  isCodeName,
  JAVASCRIPT,
  languageOf,
  type SourceFile,
} from "@orecart/sandbox/program";
import { type Learner, latenessOf } from "./learners/learner.ts";
import { pageName } from "./page-name.ts";

export type Submission = Candidates & {
  /** The label of the item that holds the first candidate. */
  name: string;
  /** For each of the learner's paths, the label of the item that holds it. */
  holders: Record<string, string>;
  learner: string;
  id: string;
  /** The file name of the learner's feedback. */
  page: string;
  notes: string[];
  late?: "yes" | "no";
  /** The submission's time, copied from the export. */
  time?: string;
  /** If there is no code, what was handed in instead. */
  absence?: string;
};

/** `pages` are the names of the feedback pages so far, to which these learners' are added. */
export function submissionsOf(
  learners: readonly Learner[],
  findCandidates: (learner: Learner) => Candidates,
  due?: string,
  pages = new Set<string>(),
): Submission[] {
  return learners.map((learner): Submission => {
    const { files, id } = learner;
    const found = findCandidates(learner);
    const holders = Object.fromEntries(files.map(({ path, holder }) => [path, holder]));
    const [first] = found.candidates;
    const name = first ? holders[first.names[first.entries[0]]] : files[0].holder;
    const { late, note } = due ? latenessOf(learner, due) : {};
    return {
      ...found,
      name,
      holders,
      learner: learner.name,
      id,
      page: pageName(learner.name, id, name, pages),
      notes: note ? [...learner.notes, note] : learner.notes,
      late,
      absence: first || found.obstacles.length > 0 ? undefined : describeAbsence(learner),
    };
  });
}

function describeAbsence({ files }: Learner): string {
  const names = files
    .filter(({ path }) => !/(?:^|\/)$/.test(path))
    .map(({ path, text }) => (text?.trim() === "" ? `${path} (empty)` : path));
  return names.length > 0 ? `found no code, only ${listed(names)}` : "found no files";
}

/** A digest of all that decides a submission's grade. */
export function digestOf({ candidates, obstacles, documents, absence }: Submission): string {
  const described = candidates.map(({ files, entries, definesEntry }) => [
    files.map((file) => [
      files.length > 1 || obstacles.length > 0 ? file.path : nameThatMatters(file),
      file.text,
    ]),
    entries,
    definesEntry,
  ]);
  return createHash("sha256")
    .update(JSON.stringify([described, obstacles, documents, absence]))
    .digest("hex");
}

/** These are the ways in which JavaScript can learn its file's name, or import itself by it. */
const SEES_ITS_NAME =
  /\b(?:__filename|import|require|module(?!\.exports)|process|Deno|Bun|stack|eval|globalThis)\b/;

/**
 * A name can change what a lone file does: `heapq.py` hides Python's own module. Only in JavaScript that cannot see its
 * name does no more matter than its ending, and the answer that it is named after.
 */
function nameThatMatters({ path, text }: SourceFile): string {
  if (languageOf(path) !== JAVASCRIPT || SEES_ITS_NAME.test(text)) return path;
  return `${answerOfFile(path)} ${path.replace(/^.*?(?=\.\w+(?:\.txt)?$)/, "")}`;
}

/** The groups of learners whose code is the same, whatever its files are called and however their lines end. */
export function identicalAmong(submissions: readonly Submission[]): Submission[][] {
  const codeOf = ({ files }: Candidate) => files.filter(({ path }) => isCodeName(path));
  const bySource = new Map<string, Submission[]>();
  for (const submission of submissions.filter(({ candidates }) => candidates.length > 0)) {
    const texts = submission.candidates.flatMap(codeOf).map(({ text }) => text.replaceAll("\r", "").trim());
    const key = JSON.stringify([...new Set(texts)].sort());
    const group = bySource.get(key) ?? [];
    group.push(submission);
    bySource.set(key, group);
  }
  return [...bySource.values()].filter((group) => group.length > 1);
}
