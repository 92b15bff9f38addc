import { platformOf } from "@orecart/classroom/learners";
import type { Claims } from "@orecart/pipeline";

/** A regrade knows a learner by their id, or else by their name, whatever their files are called now. */
export const LEARNER_CLAIMS: Claims = {
  column: "claimed",
  alsoCompared: ["points"],
  identity: {
    columns: ["learner", "learner_id"],
    of({ submission, learner, learner_id: id }) {
      // Gradescope's id is the submission's, and the next one has another.
      const isLasting = id && platformOf(String(submission)) !== "gradescope";
      return isLasting ? `id ${id}` : `name ${learner ?? submission}`;
    },
  },
};
