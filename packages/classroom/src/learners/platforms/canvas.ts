import type { Item, Origin, Platform } from "../learner.ts";
import { isArchiveName } from "../names.ts";

/** After the user's id come a file's id and name, or the page that stands for text or a link. */
const REST = String.raw`_(?:(?<file>\d+)_(?<path>.+)|(?:text|link)\.html)$`;
const ANONYMOUS = new RegExp(`^(?:LATE_)?(?<name>anon_(?:LATE_)?(?<id>[a-z\\d]+))${REST}`, "i");
/** `marshbo_LATE_4102_880012_oreRun-1.ts` */
const NAMED = new RegExp(`^(?<name>.+?)_(?:LATE_)?(?<id>\\d+)${REST}`, "i");
/** `team_1_4101_880010_oreRun.ts`. Canvas leaves a number only at the end of a name. */
const NUMBERED = new RegExp(`^(?<name>.+?_\\d+)_(?<id>\\d+)${REST}`, "i");
/** `quillada4101_question_900_880010_oreRun.ts`, from a quiz. Nothing parts the name from the id. */
const QUIZ = /^(?<name>[\w-]*?)(?<id>\d+)_question_\d+_(?<file>\d+)_(?<path>.+)$/;
/** What Canvas puts before all the extensions of a name that was used before. */
const REPEAT = /-(?:\d\d?|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?=(?:\.[a-z]\w*)*$)/i;
const SHORTEST_USUAL_ID = 4;

type Parts = { name: string; id: string; file?: string; path?: string };

const partsOf = (pattern: RegExp, item: string) => pattern.exec(item)?.groups as Parts | undefined;

function reader(items: readonly Item[]): (item: string) => Parts | undefined {
  const sureIds = items.flatMap(({ name }) =>
    NUMBERED.test(name) || QUIZ.test(name) ? [] : (partsOf(NAMED, name)?.id ?? []),
  );
  const shortest = sureIds.reduce((least, id) => Math.min(least, id.length), SHORTEST_USUAL_ID);
  return (item) => {
    const [named, numbered] = [partsOf(NAMED, item), partsOf(NUMBERED, item)];
    // A number too short to be an id, as the siblings have them, belongs to the name.
    const isNumbered = named && numbered?.name === `${named.name}_${named.id}` && named.id.length < shortest;
    return partsOf(QUIZ, item) ?? partsOf(ANONYMOUS, item) ?? (isNumbered ? numbered : named);
  };
}

export const canvas: Platform = (items) => {
  const read = reader(items);
  return (item): Origin | undefined => {
    const parts = read(item);
    if (!parts) return undefined;
    const { name, id, path } = parts;
    const isMarkedLate = /(?:^|_)LATE_/.test(item.slice(0, item.length - (path?.length ?? 0)));
    const isQuiz = QUIZ.test(item);
    return {
      // A quiz drops the letters that are not ASCII, which may be all of them.
      name: name.replace("LATE_", "") || id,
      id,
      isIdJoined: isQuiz,
      isAnonymous: ANONYMOUS.test(item),
      path,
      originalPath: path?.replace(REPEAT, ""),
      isMarkedLate: isQuiz ? undefined : isMarkedLate,
    };
  };
};

/** Dates and course numbers fit the pattern too. But Canvas makes only files, and each of its ids means one thing. */
export function isCanvas(items: readonly Item[]): boolean {
  if (items.every(({ name, isFolder }) => isFolder && !isArchiveName(name))) return false;
  const read = reader(items);
  const meanings = new Map<string, string | undefined>();
  const isConsistent = (key: string, meaning?: string) =>
    meanings.has(key) ? meanings.get(key) === meaning : Boolean(meanings.set(key, meaning));
  return items.every((item) => {
    const { name, id, file, path } = read(item.name) as Parts;
    if (file === undefined) return true;
    return !file.startsWith("0") && isConsistent(`user ${id}`, name) && isConsistent(file, path);
  });
}
