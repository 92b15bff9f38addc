/** A page for each learner, in a folder or a zip. */
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Gradebook, moodlePages } from "@orecart/classroom/gradebook";
import { feedbackPage } from "@orecart/grading/feedback";
import { wordsFor } from "@orecart/judge";
import {
  beginsWith,
  type FilePlan,
  isEarlierOutput,
  makeFolder,
  type Observer,
  type Row,
  type Write,
  writeWhole,
} from "@orecart/pipeline";
import type { Listing } from "@orecart/sources";
import { isOwnZip, zipParts } from "../generate/zip-parts.ts";
import type { GradebookFiller } from "../gradebook/filler.ts";
import type { GradedRow } from "./row.ts";
import type { JudgeSetup } from "./setup.ts";

const FLAG = "--feedback";
const isZip = (place: string) => /\.zip$/i.test(place);
const pageAt = (path: string) => ({
  flag: FLAG,
  path,
  isEarlier: beginsWith(/^# Feedback for .*\n\n\*\*[a-z-]+\*\*: /),
});

/** What can be planned before the learners are known. An earlier run's pages may lie among the inputs, and are no work. */
export function feedbackFiles(place: string | undefined): { writes: Write[]; passedOver: string[] } {
  if (place === undefined) return { writes: [], passedOver: [] };
  if (isZip(place))
    return {
      writes: [{ flag: FLAG, path: place, isEarlier: (head) => isOwnZip(head, ".md") }],
      passedOver: [],
    };
  const names = statSync(place, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(place) : [];
  const pages = names
    .map((name) => join(place, name))
    .filter((path) => path.endsWith(".md") && isEarlierOutput(pageAt(path)));
  return { writes: [], passedOver: pages.length === names.length ? [place] : pages };
}

/** Refuses, before anyone is judged, a page that would replace an input or could reach the wrong person. */
export function feedbackWriter(
  place: string,
  { puzzle, grading, submissions, entry, form }: JudgeSetup,
  { plan, listing, filler }: { plan: FilePlan; listing: Listing; filler?: GradebookFiller },
): Observer {
  const book = filler?.book;
  function pageOf(row: GradedRow): string {
    const { learner, paths, grade, verdict, message = "" } = row;
    const hasPoints = verdict !== "no-submission" && (filler?.hasEntered(row) ?? true);
    const context = {
      puzzle,
      grading,
      paths,
      form,
      earned: hasPoints ? row.earned : undefined,
      ...wordsFor(entry, grade, paths?.[0]),
    };
    return feedbackPage(learner, { ...grade, verdict, message }, context);
  }
  const rows: GradedRow[] = [];
  // A learner who has gone since the run that is expected has no page.
  const graded = (row: Row) => (row.match === "missing" ? [] : [row as GradedRow]);
  if (!isZip(place)) {
    makeFolder(place);
    plan.add(
      submissions.map(({ page }) => pageAt(join(place, page))),
      listing.tally.links.map(String),
    );
    const writePages = () => {
      for (const row of rows.splice(0)) {
        // The records of an export are streamed, so their pages could not be planned.
        const path = join(place, row.page);
        if (!plan.writes(path)) plan.add([pageAt(path)]);
        writeWhole(path, pageOf(row));
      }
    };
    return {
      add(written) {
        rows.push(...graded(written));
        // Which points reach a gradebook is known only at the end.
        if (!filler) writePages();
      },
      finish: writePages,
    };
  }

  moodlePages(
    submissions.map(({ name, learner, id }) => ({ submission: name, learner, learner_id: id })),
    book,
  );
  return {
    add: (written) => rows.push(...graded(written)),
    finish: () => writeWhole(place, zipOf(rows, pageOf, book)),
  };
}

function zipOf(rows: GradedRow[], pageOf: (row: GradedRow) => string, book?: Gradebook): Buffer {
  const files = moodlePages(rows, book).flatMap((names, index) => {
    const bytes = Buffer.from(pageOf(rows[index]));
    return (names.length > 0 ? names : [rows[index].page]).map((name) => ({ name, bytes }));
  });
  return Buffer.concat([...zipParts(files)]);
}
