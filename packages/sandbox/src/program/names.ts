/** What a file's name says of it. */
import { foreignLanguageOf, languageOf } from "./languages.ts";

const TEST =
  /(?:^|[/._-])(?:tests?|specs?|__tests__)(?:\/|(?:-\d+)?\.[^./]+$)|(?:^|\/)test_[^/]+\.py$|[a-z]Tests?\.(?:java|kt|cs)$/i;
const BUILT = /(?:^|\/)(?:dist|build|out|target)\//;
const SETTINGS =
  /\.config\.|(?:^|\/)(?:\.[^./]|(?:setup|conftest)\.py$|venv\/|site-packages\/)|\.gradle\.kts$/;
const MAIN = /(?:^|\/)(?:solution|main|index)(?:-\d+)?\.[^./]+$/i;
const DRAFT =
  /(?:^|[/._ -])(?:starter|template|skeleton|stub|old|backup|bak|draft|copy|scratch|attempt|try|v)s?[ _-]?\d*(?=[/._ -]|$)/i;
const NAMED_DAY = /day[-_ ]?(\d\d?)(?!\d)/gi;
/** A folder or a file that is named by a number, such as `03`, `d03b.py` or `03_gears`. */
const NUMBERED_DAY = /(?:^|\/)d?(\d\d?)(?:[ab]|[-_ ][^/]*)?(?=\/|\.\w+$)/i;
/** A year that is no part of a date. */
const YEAR = /(?<!\d)20[1-3]\d(?!\d|[-_.]\d\d[-_.]\d\d)/g;
const MOST_NUMBERED_DRAFTS = 5;
/** A folder or a file that is named by a word and a number, such as `aoc3`, `aoc3b.js` or `advent2023_03_2.py`. */
const IN_SERIES =
  /(?:^|\/)([a-z][a-z_-]*?)[-_ ]?(?:20\d\d[-_ ])?(\d\d?)(?:[a-z]+\d?|[-_ .][^/]*)?(?=\/|\.\w+$)/;
const COUNTS_SOMETHING_ELSE =
  /^(?:sol|answer|main|vers|rev|final|test|part|week|lab|hw|homework|ex|task|assign|lesson|unit|ch)/;
const LAST_DAY = 25;
const NEVER_READ =
  /\.(?:md|lock|map|pdf|png|jpe?g|gif|svg|ico|css|docx?|odt|xlsx?|pptx?|exe|dll|so|o|pyc|class|jar|wasm|mp[34]|ttf|woff2?)$|(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|licen[cs]e|readme)[^/]*$/i;

/** Whether a file is code in any language, one that we cannot run included. */
export function isCodeName(path: string): boolean {
  return languageOf(path) !== undefined || foreignLanguageOf(path) !== undefined;
}

/** Whether a file is a solution that we can run, or is imported by one, going by its name. */
export function isSourceName(path: string): boolean {
  return languageOf(path) !== undefined || /\.(?:json|ipynb)$/.test(path);
}

/** Whether a file could be a solution under another name, or something that a solution reads. */
export function mayBeNeeded(path: string): boolean {
  return languageOf(path) !== undefined || !NEVER_READ.test(path);
}

export const isTestName = (path: string) => TEST.test(path);
export const isSettingsName = (path: string) => SETTINGS.test(path);

/** Lower for a file that is more likely the finished solution. It decides only the order of trying, never a grade. */
export function turnOf(path: string, entry: string | undefined): number {
  if (BUILT.test(path) || DRAFT.test(path)) return 3;
  const letters = (name: string) => name.replace(/[-_]/g, "").toLowerCase();
  const stem = path.replace(/^.*\/|(?:-\d+)?\.[^./]+$/g, "");
  if (entry !== undefined && letters(stem) === letters(entry)) return 0;
  return MAIN.test(path) ? 1 : 2;
}

/** The answer, counted from 0, that a function or a file is named after, as `solve1` and `part-two` are. */
export function answerNamedBy(name: string): number | undefined {
  const [, mark] =
    /(?:part|pt|\bp|\dp|solve|task|star)[-_ ]?0?([12ab]|one|two)(?![a-z\d])/i.exec(name) ??
    /(?:(?:^|\/|\d[-_])(?=[12]$)|\d_?(?=[ab]$)|[a-z](?=[AB]$))(.)$/.exec(name) ??
    [];
  if (!mark) return undefined;
  return /1|a|one/i.test(mark) ? 0 : 1;
}

export const answerOfFile = (path: string) => answerNamedBy(path.replace(/\.\w+$/, ""));

/** Whether a path has one of the puzzle's clues, each a word, a day or a year. It decides only the order of trying. */
export function hasClue(path: string, clues: readonly string[]): boolean {
  const numbers = path.match(/\d+/g)?.map((digits) => String(Number(digits))) ?? [];
  return clues.some((clue) =>
    /^\d+$/.test(clue) ? numbers.includes(clue) : path.toLowerCase().includes(clue),
  );
}

/** The number of each path that is one of a series of days, such as `aoc1.js`, `aoc2.js` and so on to `aoc10.js`. */
function seriesAmong(paths: readonly string[]): Map<string, string> {
  const byWord = new Map<string, Map<string, string>>();
  for (const path of paths) {
    const [, word, number] = IN_SERIES.exec(path.toLowerCase()) ?? [];
    if (word !== undefined && !COUNTS_SOMETHING_ELSE.test(word) && !DRAFT.test(word))
      byWord.set(word, (byWord.get(word) ?? new Map()).set(path, number));
  }
  const isOfDays = ([word, members]: [string, Map<string, string>]) => {
    const numbers = new Set([...members.values()].map(Number));
    return (
      numbers.size > (/aoc|advent/.test(word) ? MOST_NUMBERED_DRAFTS : 2 * MOST_NUMBERED_DRAFTS) &&
      Math.max(...numbers) <= LAST_DAY
    );
  };
  return new Map([...byWord].filter(isOfDays).flatMap(([, members]) => [...members]));
}

/**
 * In a repository of many days, leaves out the files whose paths plainly name another day or year than the clues do.
 * Any other number may count drafts or weeks, so it rules nothing out.
 */
export function forThisPuzzle<T extends { path: string }>(files: T[], clues: readonly string[]): T[] {
  const yearOf = ({ path }: T) => path.match(YEAR)?.at(-1);
  const numberOf = ({ path }: T) => NUMBERED_DAY.exec(path)?.[1];
  // People number their drafts too, but they make few of them, and put no zero or year in front.
  const numbersAreDays =
    new Set(files.map(numberOf)).size > MOST_NUMBERED_DRAFTS &&
    files.some((file) => numberOf(file)?.startsWith("0") || yearOf(file));
  const series = seriesAmong(files.map(({ path }) => path));
  const dayOf = (file: T) =>
    (
      [...file.path.matchAll(NAMED_DAY)].at(-1)?.[1] ??
      (numbersAreDays ? numberOf(file) : undefined) ??
      series.get(file.path)
    )?.replace(/^0/, "");
  const hasWord = ({ path }: T) =>
    hasClue(
      path,
      clues.filter((clue) => !/^\d+$/.test(clue)),
    );
  const clued = files.filter((file) => hasWord(file) || clues.includes(dayOf(file) ?? ""));
  if (clued.length === 0) return files;
  const hasYear = clued.some((file) => clues.includes(yearOf(file) ?? ""));
  const isOther = (value: string | undefined) => value !== undefined && !clues.includes(value);
  return files.filter(
    (file) => (hasWord(file) || !isOther(dayOf(file))) && !(hasYear && isOther(yearOf(file))),
  );
}
