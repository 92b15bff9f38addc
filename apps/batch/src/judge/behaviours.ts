/** Groups the wrong solutions that give the same answers. A large group with no name is a mistake worth a look. */
import { shortened } from "@orecart/messages";
import type { GradedRow } from "./row.ts";

/** `submission` and `message` are those of the group's first member. */
export type Behaviour = { id: string; count: number; mistake?: string; submission: string; message: string };

/** A message is cut to this many characters, since there may be as many behaviours as submissions. */
const LONGEST_MESSAGE = 160;

export class Behaviours {
  readonly #groups = new Map<string, Behaviour>();

  add({ grade: { behaviour: id, message }, mistake, submission }: GradedRow): void {
    if (id === undefined) return;
    const group = this.#groups.get(id) ?? {
      id,
      count: 0,
      submission,
      message: shortened(message, LONGEST_MESSAGE),
    };
    group.count++;
    group.mistake ??= mistake;
    this.#groups.set(id, group);
  }

  /** The largest groups of more than one. */
  largest(most: number): Behaviour[] {
    const shared = [...this.#groups.values()].filter(({ count }) => count > 1);
    return shared.sort((a, b) => b.count - a.count).slice(0, most);
  }
}
