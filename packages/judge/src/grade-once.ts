/** Submissions that are the same in all that decides a grade share one, so only the first of them is judged. */
import { digestOf, type Submission } from "@orecart/classroom";
import type { Grade } from "@orecart/grading";

/** This many submissions may be under way, ahead of the oldest whose grade has not been taken. */
const WINDOW = 512;
/** Only this many digests are remembered, so that an export of any size fits in memory. */
const MOST_KEPT = 4000;

/** Yields each submission with its grade, in order. `onWait` is told whose grade is awaited. */
export async function* gradeEachOnce(
  batches: AsyncIterable<Iterable<Submission>>,
  judge: (submission: Submission) => Promise<Grade>,
  onWait: (submission: Submission) => void,
): AsyncGenerator<[Submission, Grade]> {
  /** The grade that was used last comes last. */
  const grades = new Map<string, Promise<Grade>>();
  const window: [Submission, Promise<Grade>][] = [];
  const graded = (each: (typeof window)[number]) => {
    onWait(each[0]);
    return Promise.all(each);
  };
  for await (const batch of batches) {
    for (const submission of batch) {
      const digest = digestOf(submission);
      const grade = grades.get(digest) ?? judge(submission);
      // If the run fails, every grade under way does, and only the oldest is awaited.
      grade.catch(() => {});
      grades.delete(digest);
      grades.set(digest, grade);
      if (grades.size > MOST_KEPT) grades.delete(grades.keys().next().value as string);
      window.push([submission, grade]);
      if (window.length > WINDOW) yield graded(window.splice(0, 1)[0]);
    }
  }
  for (const each of window) yield graded(each);
}
