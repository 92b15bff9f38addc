/**
 * Ranks contestants in two passes over the entries. The first finds each contestant's best entry, and the second
 * finds who sent that input first.
 */

import type { Contest } from "@orecart/classroom/learners";
import type { Board, ReplayInput } from "@orecart/report/score";

/**
 * One scored input. `label` is the path that identifies its contestant, where that differs from `file`. `value` may
 * be the digits of a long number, and `digest` is a hash of the tidied rows.
 */
export type ContestEntry = {
  file: string;
  label?: string;
  isRefused?: boolean;
  value?: number | string;
  digest?: string;
  /** Set only if a report will offer it as a replay. */
  input?: ReplayInput;
};

export type Standing = Board["standings"][number];

/**
 * An entry with its sender. Entries are ordered by the platform's time if they have one, and otherwise by their
 * position in the input.
 */
type Sent = { entry: ContestEntry; time?: string; position: number; by: ContestantTally };
type ContestantTally = { name: string; id: string; entries: number; refused: number; best?: Sent };

const numberOf = ({ entry: { value = 0 } }: Sent) => (typeof value === "string" ? BigInt(value) : value);
const isEarlier = (a: Sent, b: Sent) =>
  a.time && b.time && a.time !== b.time ? Date.parse(a.time) < Date.parse(b.time) : a.position < b.position;

export function standingsOf(
  entries: Iterable<ContestEntry>,
  contest: Contest,
  isAscending: boolean,
): Standing[] {
  const tallies = new Map<string, ContestantTally>();
  function* sent(isWanted: (entry: ContestEntry) => boolean): Generator<Sent> {
    let position = 0;
    for (const entry of entries) {
      position++;
      const contestant = isWanted(entry) && contest.contestantOf(entry.label ?? entry.file);
      if (!contestant) continue;
      const { name, id, time } = contestant;
      const key = `${id}/${name}`;
      const by = tallies.get(key) ?? { name, id, entries: 0, refused: 0 };
      tallies.set(key, by);
      yield { entry, time, position, by };
    }
  }
  const byValue = (a?: Sent, b?: Sent) => {
    if (!a || !b) return Number(!a) - Number(!b);
    const [x, y] = [numberOf(a), numberOf(b)];
    return (Number(x < y) - Number(x > y)) * (isAscending ? -1 : 1);
  };

  for (const each of sent(() => true)) {
    const { entry, by } = each;
    by.entries++;
    if (entry.isRefused) by.refused++;
    if (entry.value === undefined) continue;
    const order = byValue(each, by.best);
    if (!by.best || order < 0 || (order === 0 && isEarlier(each, by.best))) by.best = each;
  }

  const firsts = new Map<string | undefined, Sent>();
  for (const { best } of tallies.values()) if (best?.entry.digest) firsts.set(best.entry.digest, best);
  for (const each of sent(({ digest }) => firsts.has(digest))) {
    const { digest } = each.entry;
    if (isEarlier(each, firsts.get(digest) as Sent)) firsts.set(digest, each);
  }

  const { compare } = new Intl.Collator("en");
  const ranked = [...tallies.values()].sort(
    (a, b) => byValue(a.best, b.best) || compare(a.name, b.name) || compare(a.id, b.id),
  );
  let rank = 0;
  return ranked.map((tally, index) => {
    const { name, id, entries, refused, best } = tally;
    if (index === 0 || byValue(best, ranked[index - 1].best) !== 0) rank = index + 1;
    const first = firsts.get(best?.entry.digest)?.by;
    return {
      rank: best && rank,
      learner: name,
      learner_id: id || undefined,
      file: best?.entry.file,
      value: best?.entry.value,
      entries,
      refused,
      same_as: first === tally ? undefined : first?.name,
      input: best?.entry.input,
    };
  });
}
