/** Learners whose code differs only in comments and layout share one grade, so only the first goes to a worker. */
import type { Grade } from "@orecart/judge";
import { codeDigestOf, digestOf, type Submission } from "@orecart/judge/candidates";
import { CONTAINER, type RowBlock, rowsOf, type Scheduler } from "@orecart/pipeline";
import type { Batch } from "@orecart/sources";
import { type GradedRow, rowOf, type Scoring } from "./row.ts";

export async function* gradeEachOnce(
  batches: AsyncIterable<Batch<Submission>>,
  scheduler: Scheduler<Submission>,
  scoring: Scoring,
): AsyncGenerator<RowBlock> {
  const submissions: Submission[] = [];
  for await (const batch of batches) for (const submission of batch) submissions.push(submission);
  const codes = submissions.length > 1 ? await Promise.all(submissions.map(codeDigestOf)) : [""];

  /** Each is a batch of its own, so that a slow solution holds up no other. */
  async function grade(submission: Submission): Promise<Grade> {
    let found: Grade | undefined;
    for await (const { outcome } of scheduler.solve([[submission]]))
      if (outcome !== CONTAINER) found = (rowsOf(outcome)[0] as GradedRow).grade;
    if (!found) throw new Error("a worker gave no grade");
    return found;
  }

  const byText = new Map<string, Promise<Grade>>();
  const byCode = new Map<string, Promise<Grade>>();
  const grades = submissions.map((submission, index) => {
    const [text, code] = [digestOf(submission), codes[index]];
    // A line's number is right only for the text that it was found in.
    const own =
      byText.get(text) ??
      byCode.get(code)?.then((shared) => (shared.at ? grade(submission) : shared)) ??
      grade(submission);
    byText.set(text, own);
    if (!byCode.has(code)) byCode.set(code, own);
    // If the run fails, all of them do, and only the first is awaited.
    own.catch(() => {});
    return own;
  });
  for (const [index, submission] of submissions.entries())
    yield {
      rows: [rowOf(submission, await grades[index], scoring)],
      count: 1,
      items: 1,
      last: submission.name,
    };
}
