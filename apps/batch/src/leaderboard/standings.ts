/** Ranks contestants in two passes over their entries: one for each one's best, and one for who sent it first. */

import type { Contest } from "@orecart/judge/learners";
import type { Board } from "@orecart/report/score";

/** `label` is `file` as a path. `value` may be the digits of a long number, and `digest` is of the tidy rows. */
export type ContestEntry = {
  file: string;
  label?: string;
  isRefused?: boolean;
  value?: number | string;
  digest?: string;
};

export type Standing = Board["standings"][number];

/** An entry, and when it came: by the platform's time if there is one, and otherwise by its place in the input. */
type Sent = { entry: ContestEntry; time?: string; place: number; by: Tally };
type Tally = { name: string; id: string; entries: number; refused: number; best?: Sent };

const numberOf = ({ entry: { value = 0 } }: Sent) => (typeof value === "string" ? BigInt(value) : value);
const isEarlier = (a: Sent, b: Sent) =>
  a.time && b.time && a.time !== b.time ? Date.parse(a.time) < Date.parse(b.time) : a.place < b.place;

export function standingsOf(
  entries: Iterable<ContestEntry>,
  contest: Contest,
  isAscending: boolean,
): Standing[] {
  const tallies = new Map<string, Tally>();
  function* sent(isWanted: (entry: ContestEntry) => boolean): Generator<Sent> {
    let place = 0;
    for (const entry of entries) {
      place++;
      const contestant = isWanted(entry) && contest.contestantOf(entry.label ?? entry.file);
      if (!contestant) continue;
      const { name, id, time } = contestant;
      const key = `${id}/${name}`;
      const by = tallies.get(key) ?? { name, id, entries: 0, refused: 0 };
      tallies.set(key, by);
      yield { entry, time, place, by };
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
    };
  });
}
