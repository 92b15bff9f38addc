/** Where a learner's feedback goes in the zip that Moodle imports. */
import { RunError } from "@orecart/messages";
import { platformOf } from "../learners/platforms/index.ts";
import type { Gradebook } from "./gradebook.ts";
import { matchAll, type Sender } from "./match.ts";
import { looksLikeTeam } from "./names.ts";

/**
 * The paths for each learner, or none if they are not known to Moodle. Moodle delivers a page by a participant's id.
 * A team's download has the team's id, which may be a stranger's too, so only the worksheet can lead to its members.
 */
export function moodlePages(senders: readonly Sender[], book?: Gradebook): string[][] {
  if (book?.kind === "moodle") {
    return matchAll(book, senders).map(({ people, doubt }) =>
      doubt ? [] : people.map(({ name, ids }) => pathOf(name, ids[0])),
    );
  }
  return senders.map(({ submission, learner, learner_id }) => {
    if (!learner_id || platformOf(submission) !== "moodle") return [];
    if (!looksLikeTeam(learner) || /^participant$/i.test(learner)) return [pathOf(learner, learner_id)];
    throw new RunError(
      "bad-option",
      `${learner} may be a team, and Moodle would give its feedback to whoever has the participant id ${learner_id}; add --gradebook with Moodle's grading worksheet, or write the feedback to a folder`,
    );
  });
}

/** Moodle finds the id after the first underscore. */
function pathOf(name: string, id: string): string {
  const plain = name.replace(/[_/\\:*?"<>|\p{Cc}]/gu, " ").replace(/^[.~\s]+/, "");
  return `${plain}_${id}_assignsubmission_file/feedback.md`;
}
