/** Learners whose code differs only in comments and layout share one grade, so only the first goes to a worker. */
import type { Grade } from "@orecart/judge";
import { codeDigestOf, digestOf, type Submission } from "@orecart/judge/candidates";
import { CONTAINER, type RowBlock, rowsOf, type Scheduler } from "@orecart/pipeline";
import type { Batch } from "@orecart/sources";
import { type GradedRow, rowOf, type Scoring } from "./row.ts";

/** This many submissions may be under way, ahead of the oldest whose row has not been written. */
const WINDOW = 512;
/** Only this many digests are remembered, so that an export of any size fits in memory. */
const MOST_KEPT = 4000;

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
      window.push({ submission, ...(await grades.of(submission, batch.length === 1)) });
      if (window.length > WINDOW) yield await oldestRow();
    }
  }
  while (window.length > 0) yield await oldestRow();
}

class SharedGrades {
  /** The grades by the digests of their texts and of their code, with the one that was used last at the end. */
  readonly #grades = new Map<string, Promise<Grade>>();

  constructor(private readonly scheduler: Scheduler<Submission>) {}

  /** One that `isAlone` has nobody to share with, and need not wait for a parser. */
  async of(submission: Submission, isAlone: boolean): Promise<{ grade: Promise<Grade> }> {
    const text = digestOf(submission);
    let grade = this.#grades.get(text);
    if (!grade) {
      const code = `code ${isAlone ? text : await codeDigestOf(submission)}`;
      const twin = this.#grades.get(code);
      // A line's number is right only for the text that it was found in.
      grade =
        twin?.then((shared) => (shared.at ? this.#judge(submission) : shared)) ?? this.#judge(submission);
      // If the run fails, every grade under way does, and only the oldest is awaited.
      grade.catch(() => {});
      this.#keep(code, twin ?? grade);
    }
    this.#keep(text, grade);
    return { grade };
  }

  #keep(digest: string, grade: Promise<Grade>): void {
    this.#grades.delete(digest);
    this.#grades.set(digest, grade);
    if (this.#grades.size > MOST_KEPT) this.#grades.delete(this.#grades.keys().next().value as string);
  }

  async #judge(submission: Submission): Promise<Grade> {
    let grade: Grade | undefined;
    for await (const { outcome } of this.scheduler.solve([[submission]]))
      if (outcome !== CONTAINER) grade = (rowsOf(outcome)[0] as GradedRow).grade;
    if (!grade) throw new Error("a worker gave no grade");
    return grade;
  }
}
