/** Where a learner's feedback goes in the zip that Moodle imports. */
import { platformOf } from "../class/platforms/index.ts";
import type { Gradebook } from "./gradebook.ts";
import { matchAll, type Sender } from "./match.ts";

/**
 * The paths for each learner, or none if they are not known to Moodle. It delivers by a participant's id, and
 * a team's download has the team's, so only its worksheet can lead to the members.
 */
export function moodlePages(senders: readonly Sender[], book?: Gradebook): string[][] {
  if (book?.kind === "moodle") {
    return matchAll(book, senders).map(({ people, doubt }) =>
      doubt ? [] : people.map(({ name, ids }) => pathOf(name, ids[0])),
    );
  }
  return senders.map(({ submission, learner, learner_id }) =>
    learner_id && platformOf(submission) === "moodle" ? [pathOf(learner, learner_id)] : [],
  );
}

/** Moodle finds the id after the first underscore. */
function pathOf(name: string, id: string): string {
  const plain = name.replace(/[_/\\:*?"<>|\p{Cc}]/gu, " ").replace(/^[.~\s]+/, "");
  return `${plain}_${id}_assignsubmission_file/feedback.md`;
}
