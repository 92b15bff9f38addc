/** A page for each learner, in a folder or a zip. */
import { join } from "node:path";
import { feedbackPage } from "@orecart/judge/feedback";
import { type Gradebook, moodlePages } from "@orecart/judge/gradebook";
import { pointsTable } from "@orecart/judge/points";
import { makeFolder, type Observer, type Row, requireOwnPlace, writeWhole } from "@orecart/pipeline";
import { zipParts } from "../generate/zip-parts.ts";
import type { JudgeSettled } from "../options/judge.ts";
import type { Findings } from "./job.ts";
import type { GradedRow } from "./row.ts";

export function feedbackWriter(
  place: string,
  inputs: string[],
  findings: Findings,
  options: JudgeSettled,
): Observer {
  const pageOf = ({ learner, paths, grade, verdict, message = "", earned }: GradedRow) => {
    const { puzzle, grading } = findings;
    const extra = earned && pointsTable(earned);
    return feedbackPage(learner, { ...grade, verdict, message }, { puzzle, grading, paths, extra });
  };
  // A learner who has gone since the run that is expected has no page.
  const graded = (row: Row) => (row.match === "missing" ? [] : [row as GradedRow]);
  if (!/\.zip$/i.test(place)) {
    makeFolder(place);
    return {
      add(written) {
        for (const row of graded(written)) writeWhole(join(place, row.page), pageOf(row));
      },
    };
  }

  const { out, report, suite, gradebook, gradebookOut } = options;
  const others = { "--out": out, "--report": report, "--suite": suite };
  requireOwnPlace("--feedback", place, inputs, {
    ...others,
    "--gradebook": gradebook,
    "--gradebook-out": gradebookOut,
  });
  const rows: GradedRow[] = [];
  return {
    add: (written) => rows.push(...graded(written)),
    finish: () => writeWhole(place, zipOf(rows, pageOf, findings.filler?.book)),
  };
}

function zipOf(rows: GradedRow[], pageOf: (row: GradedRow) => string, book?: Gradebook): Buffer {
  const files = moodlePages(rows, book).flatMap((names, index) => {
    const bytes = Buffer.from(pageOf(rows[index]));
    return (names.length > 0 ? names : [rows[index].page]).map((name) => ({ name, bytes }));
  });
  return Buffer.concat([...zipParts(files)]);
}
