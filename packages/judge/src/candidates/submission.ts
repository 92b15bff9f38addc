/** A learner's work in the form that a worker is given. */
import { createHash } from "node:crypto";
import { listed } from "@orecart/messages";
import { pageName } from "../feedback/page-name.ts";
import type { Grade } from "../grade.ts";
import type { Learner } from "../learners/learner.ts";
import { latenessOf } from "../learners/learner.ts";
import { type Candidates, findCandidates, type Sought } from "./find-candidates.ts";
import { ImportResolver } from "./imports.ts";
import { withoutLayout } from "./layout-free.ts";
import { answerOfFile, isCodeName } from "./names.ts";
import { placeIn } from "./notebook.ts";
import type { Candidate, SourceFile } from "./program.ts";

export type Submission = Candidates & {
  /** The label of the item that holds the first candidate. */
  name: string;
  /** For each of the learner's paths, the label of the item that holds it. */
  holders: Record<string, string>;
  /** Those labels, any of which a stored run may know the learner by. */
  otherNames: string[];
  learner: string;
  id: string;
  /** The file name of the learner's feedback. */
  page: string;
  notes: string[];
  late?: "yes" | "no";
  /** When it was sent, as a site's record gives that. */
  time?: string;
  /** If there is no code, what was handed in instead. */
  absence?: string;
};

/** `pages` are the names of the feedback pages so far, to which these learners' are added. */
export function submissionsOf(
  learners: readonly Learner[],
  sought: Sought,
  due?: string,
  pages = new Set<string>(),
): Submission[] {
  return learners.map((learner): Submission => {
    const { files, id } = learner;
    const found = findCandidates(files, { ...sought, start: learner.entry });
    const holders = Object.fromEntries(files.map(({ path, holder }) => [path, holder]));
    const [first] = found.candidates;
    const name = first ? holders[first.names[first.entries[0]]] : files[0].holder;
    const { late, note } = due ? latenessOf(learner, due) : {};
    return {
      ...found,
      name,
      holders,
      otherNames: [...new Set(Object.values(holders))],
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
export function digestOf({ candidates, obstacles, absence }: Submission): string {
  const described = candidates.map(({ files, entries, definesEntry }) => [
    files.map(({ path, text }) => [files.length > 1 || obstacles.length > 0 ? path : kindOf(path), text]),
    entries,
    definesEntry,
  ]);
  return createHash("sha256")
    .update(JSON.stringify([described, obstacles, absence]))
    .digest("hex");
}

/** The same, but blind to comments and layout. These decide only the numbers of lines. */
export async function codeDigestOf(submission: Submission): Promise<string> {
  const strip = async (file: SourceFile) => ({ ...file, text: await withoutLayout(file) });
  const candidates = submission.candidates.map(async (candidate) => ({
    ...candidate,
    files: await Promise.all(candidate.files.map(strip)),
  }));
  return digestOf({ ...submission, candidates: await Promise.all(candidates) });
}

/** Of a lone file's name, only the language matters, and the answer that it is named after. */
function kindOf(path: string): string {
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

/**
 * Where a grade's work is: the item that holds it, the learner's names for its files, why these were chosen, and the
 * line that its message is about.
 */
export function sourceOf(
  submission: Submission,
  { judged, verdict, at }: Grade,
): { holder: string; names: string[]; choice?: string; place?: string } {
  const { candidates, holders, obstacles } = submission;
  if (!judged) return { holder: submission.name, names: [] };
  const { names, files } = candidates[judged.candidate];
  const chosen = judged.entries.map((entry) => names[entry]);
  const resolver = new ImportResolver(files);
  const used = judged.entries
    .flatMap((entry) => resolver.reachedFrom(files[entry]))
    .map((file) => names[files.indexOf(file)]);
  const others = new Set(candidates.flatMap((each) => each.entries.map((entry) => each.names[entry])));
  for (const name of used) others.delete(name);
  const relation = verdict === "accepted" ? "and not" : "which did at least as well as";
  const rivals = verdict !== "judge-error" && others.size > 0 ? `, ${relation} ${listed([...others])}` : "";
  const choice =
    rivals || obstacles.length > 0 || verdict === "judge-error"
      ? `judged ${chosen.join(" and ")}${rivals}`
      : undefined;
  // A line may be in a file that a problem package added.
  const place = at && files[at.file] && placeIn(names[at.file], files[at.file].text, at.line);
  return { holder: holders[chosen[0]], names, choice, place };
}
