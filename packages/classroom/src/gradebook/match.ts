/**
 * Finds each learner in a gradebook. An id counts only if the gradebook is from the platform that gave the id, or
 * the names agree too. A name counts only if it is unique on both sides.
 */
import { AND } from "../learners/platforms/gradescope.ts";
import { originOf } from "../learners/platforms/index.ts";
import type { Gradebook, Person } from "./gradebook.ts";
import { canvasKey, idKey, looksLikeTeam, nameKey, personKeys, withBreaks } from "./names.ts";

/** The columns of the judge's output that say whose a row is. They are all that a merged run has. */
export type Sender = { submission: string; learner: string; learner_id?: string | null };

/** With a `doubt`, `people` are those who might be meant. Without one, several are a team. */
export type Match = {
  people: Person[];
  doubt?: string;
  isById?: boolean;
  /** Whether Canvas filed the work under a name that is not its sender's, as it does a group's. */
  isGroup?: boolean;
};

type Lookup = (key: string) => Person[];
type Directory = Record<"byOwnId" | "byAnyId" | "byName" | "byCanvasName" | "byTeam", Lookup>;

function indexBy(people: readonly Person[], keysOf: (person: Person) => string[]): Lookup {
  const index = new Map<string, Person[]>();
  for (const person of people) {
    for (const key of new Set(keysOf(person))) if (key) index.set(key, [...(index.get(key) ?? []), person]);
  }
  return (key) => index.get(key) ?? [];
}

function directoryOf({ people }: Gradebook): Directory {
  // A folder or a file may be named for a user name or a student number.
  const keysOf = ({ name, ids }: Person) => [...personKeys(name), ...ids.map(nameKey)];
  return {
    byOwnId: indexBy(people, ({ ids }) => ids.slice(0, 1).map(idKey)),
    byAnyId: indexBy(people, ({ ids }) => ids.map(idKey)),
    byName: indexBy(people, keysOf),
    byCanvasName: indexBy(people, (person) => keysOf(person).map(canvasKey)),
    byTeam: indexBy(people, ({ teams }) => teams.map(nameKey)),
  };
}

function peopleNamed({ byName }: Directory, name: string): Person[] {
  const found = byName(nameKey(name));
  return found.length > 0 ? found : byName(nameKey(withBreaks(name)));
}

/** Such a number may count rows, sections or drafts, so it can equal someone's id by chance. */
const isShortNumber = (text: string) => /^\d{1,3}$/.test(text);

/** Whether a folder's or a file's name is someone's in the gradebook. */
export function rosterOf(book: Gradebook): (name: string) => boolean {
  const directory = directoryOf(book);
  return (name) => !isShortNumber(name) && peopleNamed(directory, name).length > 0;
}

export function matchAll(book: Gradebook, senders: readonly Sender[]): Match[] {
  const directory = directoryOf(book);
  const learners = senders.map((sender) => identify(sender, book, directory));
  // A download of Moodle's teams has the teams' ids, which may equal some participant's.
  const hasTeams = learners.some(({ team, byId, named }) => team.length > 0 && !overlap(byId, named.flat()));
  // One id may agree by chance, as when a roster numbers its rows.
  const known = learners.filter(({ named }) => named.flat().length > 0);
  const sharesIds = 2 * known.filter(({ byId, named }) => overlap(byId, named.flat())).length >= known.length;
  const matches = learners.map((learner) =>
    learner.isOwn ? matchOnPlatform(learner, book, hasTeams) : matchByName(learner, sharesIds),
  );
  return withoutRivals(matches, senders);
}

const overlap = (some: Person[], others: Person[]) => some.some((person) => others.includes(person));

/** What the gradebook has under a learner's id, names and team. `isOwn` says that the id is its platform's. */
type Identified = {
  id: string;
  isOwn: boolean;
  isAnonymous: boolean;
  names: string[];
  byId: Person[];
  named: Person[][];
  team: Person[];
};

function identify(
  { submission, learner, learner_id }: Sender,
  { kind, people }: Gradebook,
  directory: Directory,
): Identified {
  const origin = originOf(submission);
  // A date in a file's name can fit Canvas's pattern, but then the learner was given no id.
  const platform = learner_id || origin?.platform === "moodle" ? origin?.platform : undefined;
  // Brightspace's own ids are not in its gradebook, and Gradescope's are those of submissions.
  const isKeyed = platform !== "brightspace" && platform !== "gradescope";
  const id = (isKeyed ? learner_id : origin?.institutionId) ?? "";
  const isOwn = platform === kind && isKeyed;
  const names = platform === "gradescope" ? learner.split(AND) : [learner];
  const named = names.map((name) =>
    platform === "canvas" ? directory.byCanvasName(canvasKey(nameKey(name))) : peopleNamed(directory, name),
  );
  const lookUp = isOwn ? directory.byOwnId : directory.byAnyId;
  const isJoined = isOwn && origin?.isIdJoined;
  // Without a receipt, which would have given the learner a name, `b_marsh` looks just like `marsh`.
  const longerIds =
    isOwn && learner === id ? (origin?.longerIds ?? []).filter(({ length }) => length > id.length) : [];
  const byId = isJoined
    ? people.filter((person) => joinedIdOf(person) === id)
    : [id, ...longerIds].flatMap((each) => lookUp(idKey(each)));
  const team = isOwn ? directory.byTeam(nameKey(learner)) : [];
  // A Brightspace gradebook may have ids and no names, and then the institution's id is all that there is.
  const isNamedById =
    platform === "brightspace" && kind === "brightspace" && byId.length === 1 && named[0].length === 0;
  return {
    id,
    isOwn: isOwn || isNamedById,
    isAnonymous: Boolean(platform && origin?.isAnonymous),
    names,
    byId,
    named,
    team,
  };
}

/** The digits that end a person's part of a Canvas quiz's file name: any that end their name, and then their id. */
function joinedIdOf({ name, ids }: Person): string {
  return (/\d*$/.exec(name)?.[0] ?? "") + ids[0];
}

function matchOnPlatform(learner: Identified, { kind, isForTeams }: Gradebook, hasTeams: boolean): Match {
  const { id, isAnonymous, names, byId, named, team } = learner;
  if (isAnonymous) return { people: [], doubt: "an anonymous download has no ids that a gradebook shares" };
  const agrees = overlap(byId, named.flat());
  if (kind === "moodle" && (hasTeams || !agrees)) {
    const [person] = byId;
    // Older versions of Moodle name each member's copy `Team-Ada Quill`, and blind marking names it `Participant`.
    const isMember = person && ` ${nameKey(names[0])}`.endsWith(` ${nameKey(person.name)}`);
    const isHidden = /\d$/.test(person?.name ?? "") || /^participant$/i.test(names[0]);
    if (hasTeams || (!isMember && !isHidden && (isForTeams || looksLikeTeam(names[0]))))
      return { people: team, doubt: team.length > 0 ? undefined : "no team has that name" };
  }
  if (byId.length > 1)
    return {
      people: byId,
      doubt: `${linesOf(byId)} have the id ${id}${kind === "blackboard" ? ", or one that ends so" : ""}`,
    };
  if (byId.length === 1)
    return {
      people: byId,
      isById: true,
      isGroup: kind === "canvas" && !agrees && !isSameInAscii(names[0], byId[0]),
    };
  // A namesake with another id is someone else.
  const people = named.flat();
  return people.some(({ ids }) => !ids[0])
    ? matchByName(learner, false)
    : { people, doubt: `nobody has the id ${id}` };
}

/** Canvas may drop the letters that are not ASCII, and a quiz's id takes the digits. */
function isSameInAscii(name: string, person: Person): boolean {
  const letters = (text: string) => text.toLowerCase().replace(/[^a-z]/g, "");
  return letters(name) === letters(person.name);
}

/** `sharesIds` says that other learners' ids agree with this gradebook's, so that a different id is a warning. */
function matchByName({ id, names, byId, named }: Identified, sharesIds: boolean): Match {
  const people = named.flat();
  const agreed = byId.filter((person) => people.includes(person));
  if (agreed.length === 1 && !isShortNumber(id)) return { people: agreed, isById: true };
  if (
    id &&
    sharesIds &&
    agreed.length === 0 &&
    people.length > 0 &&
    people.every(({ ids }) => ids.some(Boolean))
  )
    return { people, doubt: `the name is on ${linesOf(people)}, but not with the id ${id}` };
  const odd = named.findIndex(({ length }) => length !== 1);
  if (odd < 0) return { people };
  const holders = named[odd].length > 0 ? `${linesOf(named[odd])} have` : "nobody has";
  return { people, doubt: `${holders} the name ${names[odd]}` };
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
