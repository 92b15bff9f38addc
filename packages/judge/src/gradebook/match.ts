/** Finds each learner in a gradebook: by id, and by name only where that is unique. */
import { AND } from "../class/platforms/gradescope.ts";
import { platformOf } from "../class/platforms/index.ts";
import type { Gradebook, Person } from "./gradebook.ts";

/** The columns of the judge's output that say whose a row is. They are all that a merged run has. */
export type Sender = { submission: string; learner: string; learner_id?: string | null };

/** With a `doubt`, `people` are those who might be meant. Without one, several are a team. */
export type Match = { people: Person[]; isById?: boolean; doubt?: string };

/** Excel drops the zeros that begin a number. */
const idKey = (id: string) => id.toLowerCase().replace(/^0+(?=\d+$)/, "");

function wordsOf(name: string): string[] {
  const plain = name.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return plain.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

const nameKey = (name: string) => idKey(wordsOf(name).join(""));

/** `Ada Quill` is also `Quill, Ada`, and Canvas's `quillada`. */
function spellings(name: string): string[] {
  return wordsOf(name).map((_, at, words) => [...words.slice(at), ...words.slice(0, at)].join(""));
}

function indexBy(people: Person[], keysOf: (person: Person) => string[]): (key: string) => Person[] {
  const index = new Map<string, Person[]>();
  for (const person of people) {
    for (const key of new Set(keysOf(person)))
      if (key && !index.get(key)?.push(person)) index.set(key, [person]);
  }
  return (key) => index.get(key) ?? [];
}

export function matchAll({ kind, people }: Gradebook, senders: readonly Sender[]): Match[] {
  const withId = indexBy(people, ({ ids }) => (kind === "roster" ? ids : ids.slice(0, 1)).map(idKey));
  // A folder or a file may be named for a user name or a student number.
  const withName = indexBy(people, ({ name, ids }) => [...spellings(name), ...ids.map(nameKey)]);
  const inTeam = indexBy(people, ({ teams }) => teams.map(nameKey));

  const learners = senders.map(({ submission, learner, learner_id }) => {
    const platform = platformOf(submission);
    // The ids in Brightspace's downloads are not those in its gradebook.
    const isOwn = platform === kind && kind !== "brightspace";
    const id = isOwn || kind === "roster" ? (learner_id ?? "") : "";
    const names = platform === "gradescope" ? learner.split(AND) : [learner];
    const named = names.map((name) => withName(nameKey(name)));
    const found = withId(idKey(id));
    const isAgreed = found.some((person) => named.flat().includes(person));
    return { id, isOwn, names, named, found, isAgreed, team: isOwn ? inTeam(nameKey(learner)) : [] };
  });
  // A download of Moodle's teams has their ids, which may equal some participant's.
  const hasTeams = learners.some(({ team, isAgreed }) => team.length > 0 && !isAgreed);
  const sharesIds = learners.some(({ found }) => found.length > 0);

  const matches = learners.map(({ id, isOwn, names, named, found, isAgreed, team }): Match => {
    if (hasTeams && isOwn)
      return { people: team, doubt: team.length > 0 ? undefined : "no team has that name" };
    const people = named.flat();
    if (found.length > 1) return { people: found, doubt: `${linesOf(found)} have the id ${id}` };
    if (found.length === 1) {
      if (isOwn || isAgreed || people.length === 0) return { people: found, isById: true };
      const doubt = `the id is on ${linesOf(found)}, but the name on ${linesOf(people)}`;
      return { people: [...found, ...people], doubt };
    }
    // A namesake with another id is someone else.
    if (id && (isOwn || sharesIds) && people.every(({ ids }) => (isOwn ? ids[0] : ids.some(Boolean)))) {
      return { people, doubt: `nobody has the id ${id}` };
    }
    const odd = named.findIndex(({ length }) => length !== 1);
    if (odd < 0) return { people };
    const holders = named[odd].length > 0 ? `${linesOf(named[odd])} have` : "nobody has";
    return { people, doubt: `${holders} the name ${names[odd]}` };
  });
  return withoutRivals(matches, senders);
}

/** One cell cannot take two grades. An id wins over a name, and otherwise neither does. */
function withoutRivals(matches: Match[], senders: readonly Sender[]): Match[] {
  const claims = new Map<Person, number[]>();
  matches.forEach(({ people, doubt }, at) => {
    for (const person of doubt ? [] : people) claims.set(person, [...(claims.get(person) ?? []), at]);
  });
  return matches.map((match, at) => {
    for (const person of match.doubt ? [] : match.people) {
      const rival = claims
        .get(person)
        ?.find((other) => other !== at && (matches[other].isById || !match.isById));
      if (rival === undefined) continue;
      return { people: match.people, doubt: `${linesOf([person])} also fits ${senders[rival].submission}` };
    }
    return match;
  });
}

function linesOf(people: Person[]): string {
  return `${people.length > 1 ? "lines" : "line"} ${people.map(({ row }) => row.line).join(" and ")}`;
}
