import { reasonToLook } from "@orecart/grading";
import type { GradedRow } from "./row.ts";

/** An export may have a million records, so only this many names are kept for each cause. */
const MOST_NAMES = 200;

/** `example` is the first learner's message. */
export type Unjudged = { reason: string; count: number; names: string[]; example: string };

export const nameOf = (learner: string, id?: string) =>
  id && id !== learner ? `${learner} (${id})` : learner;

/** The learners who were given no points, by cause. */
export class LeftToLookAt {
  readonly #byReason = new Map<string, Unjudged>();

  add({ learner, learner_id, submission, message, grade }: GradedRow): void {
    const reason = reasonToLook(grade);
    if (reason === undefined) return;
    const group = this.#byReason.get(reason) ?? {
      reason,
      count: 0,
      names: [],
      example: `${submission}: ${message}`,
    };
    this.#byReason.set(reason, group);
    if (group.count++ < MOST_NAMES) group.names.push(nameOf(learner, learner_id));
  }

  /** The largest comes first. */
  get groups(): Unjudged[] {
    return [...this.#byReason.values()].sort((a, b) => b.count - a.count);
  }
}
