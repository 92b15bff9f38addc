/** Finds a run's submissions: in a class download, in a site's export, or among learners who are already known. */

import { isExportName, readDownloads, readRecords, type Submission, submissionsOf } from "@orecart/classroom";
import { type Gradebook, rosterOf, withHandInTimes } from "@orecart/classroom/gradebook";
import {
  type FoundLearners,
  findLearners,
  type Learner,
  learnerOfRecord,
  rolesIn,
  soleLearner,
} from "@orecart/classroom/learners";
import { findCandidates, type Sought } from "@orecart/judge";
import type { Listing } from "@orecart/sources";
import type { JudgeRunOptions } from "../options/judge.ts";

/** Who is judged, where the paths alone do not say. */
export type Selection = {
  /** All of a path is one person's, and no class is looked for. */
  isOnePerson?: boolean;
  /** These are judged in place of what the paths hold. */
  learners?: Learner[];
  /** Set by a command, whose own thread has nothing else to do. */
  mayBlock?: boolean;
  keeps?(submission: Submission): boolean;
};

export type Gathered = {
  /** A site's records are streamed, and so are only in `batches`. */
  submissions: Submission[];
  batches: Iterable<Submission[]> | AsyncIterable<Submission[]>;
  found?: FoundLearners;
  /** Which keys of the records are taken for what. It fills as they are read. */
  roles?: ReadonlySet<string>;
};

export function areRecords(
  paths: string[],
  { layout }: JudgeRunOptions,
  { isOnePerson, learners }: Selection,
): boolean {
  return (
    !isOnePerson &&
    !learners &&
    (layout === undefined ? paths.length > 0 && paths.every(isExportName) : layout === "records")
  );
}

export async function gather(
  listing: Listing,
  options: JudgeRunOptions,
  { sought, book, ...selection }: Selection & { sought: Sought; book?: Gradebook },
): Promise<Gathered> {
  const { isOnePerson, learners, keeps = () => true } = selection;
  const { layout, due, maxSourceSize } = options;
  const candidatesOf = ({ files, entry }: Learner) => findCandidates(files, { ...sought, start: entry });

  const roles = new Set<string>();
  async function* records(): AsyncGenerator<Submission[]> {
    const pages = new Set<string>();
    for await (const batch of readRecords(listing.inputs, options)) {
      for (const role of batch.flatMap(rolesIn)) roles.add(role);
      const senders = batch.map((record) => learnerOfRecord(record, maxSourceSize));
      const submissions = submissionsOf(senders, candidatesOf, due, pages);
      yield submissions.map((each, at) => ({ ...each, time: senders[at].given })).filter(keeps);
    }
  }
  if (layout === "records" || areRecords(listing.paths, options, selection))
    return { submissions: [], batches: records(), roles };

  const downloads = await readDownloads(listing, options);
  const found =
    isOnePerson || learners
      ? undefined
      : findLearners(downloads, { layout, entry: sought.entry, isOnRoster: book && rosterOf(book) });
  const everyone = learners ?? found?.learners ?? downloads.map(soleLearner);
  const submissions = submissionsOf(
    due && book ? withHandInTimes(everyone, book) : everyone,
    candidatesOf,
    due,
  ).filter(keeps);
  return { submissions, batches: [submissions], found };
}
