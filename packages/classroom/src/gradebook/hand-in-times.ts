import type { Learner } from "../learners/learner.ts";
import { handInOf } from "../learners/times.ts";
import type { Gradebook } from "./gradebook.ts";
import { matchAll } from "./match.ts";

/** Moodle's download has no times, but its worksheet has. */
export function withHandInTimes(learners: readonly Learner[], book: Gradebook): Learner[] {
  const senders = learners.map(({ name, id, files }) => ({
    submission: files[0].holder,
    learner: name,
    learner_id: id,
  }));
  return matchAll(book, senders).map(({ people: [person], doubt }, at) => {
    return doubt || !person?.handedIn ? learners[at] : { ...learners[at], ...handInOf(person.handedIn) };
  });
}
