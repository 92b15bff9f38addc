/** Learners whose code differs only in comments and layout share one grade, so only the first goes to a worker. */
import type { Grade } from "@orecart/judge";
import { codeDigestOf, digestOf, type Submission } from "@orecart/judge/candidates";
import { CONTAINER, type RowBlock, rowsOf, type Scheduler } from "@orecart/pipeline";
import type { Batch } from "@orecart/sources";
import { type GradedRow, rowOf, type Scoring } from "./row.ts";

/** This many submissions may be under way, ahead of the oldest whose row has not been written. */
const WINDOW = 512;

export async function* gradeEachOnce(
  batches: AsyncIterable<Batch<Submission>>,
  scheduler: Scheduler<Submission>,
  scoring: Scoring,
): AsyncGenerator<RowBlock> {
  const grades = new SharedGrades(scheduler);
  const window: { submission: Submission; grade: Promise<Grade> }[] = [];
  async function oldestRow(): Promise<RowBlock> {
    const [{ submission, grade }] = window.splice(0, 1);
    return { rows: [rowOf(submission, await grade, scoring)], count: 1, items: 1, last: submission.name };
  }
  for await (const batch of batches) {
    for (const submission of batch) {
      // A lone submission has nobody to share with, and need not wait for a parser.
      const code = batch.length > 1 ? await codeDigestOf(submission) : digestOf(submission);
      window.push({ submission, grade: grades.of(submission, code) });
      if (window.length > WINDOW) yield await oldestRow();
    }
  }
  while (window.length > 0) yield await oldestRow();
}

class SharedGrades {
  readonly #byText = new Map<string, Promise<Grade>>();
  readonly #byCode = new Map<string, Promise<Grade>>();

  constructor(private readonly scheduler: Scheduler<Submission>) {}

  of(submission: Submission, code: string): Promise<Grade> {
    const text = digestOf(submission);
    // A line's number is right only for the text that it was found in.
    const grade =
      this.#byText.get(text) ??
      this.#byCode.get(code)?.then((shared) => (shared.at ? this.#judge(submission) : shared)) ??
      this.#judge(submission);
    this.#byText.set(text, grade);
    if (!this.#byCode.has(code)) this.#byCode.set(code, grade);
    // If the run fails, every grade under way does, and only the oldest is awaited.
    grade.catch(() => {});
    return grade;
  }

  async #judge(submission: Submission): Promise<Grade> {
    let grade: Grade | undefined;
    for await (const { outcome } of this.scheduler.solve([[submission]]))
      if (outcome !== CONTAINER) grade = (rowsOf(outcome)[0] as GradedRow).grade;
    if (!grade) throw new Error("a worker gave no grade");
    return grade;
  }
}
