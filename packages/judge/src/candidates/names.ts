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
/** The first number of one or two digits that does not count a part or a version. */
const DAY = /(?<!(?:part|attempt|draft|try)[-_ ]?|(?<![a-z])[pv]|\d)(\d\d?)(?!\d)/i;
const MOST_NUMBERED_DRAFTS = 5;
const NEVER_READ =
  /\.(?:md|lock|map|pdf|png|jpe?g|gif|svg|ico|css|docx?|odt|xlsx?|pptx?|exe|dll|so|o|pyc|class|jar|wasm|mp[34]|ttf|woff2?)$|(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|licen[cs]e|readme)[^/]*$/i;

/** Whether a file is code in any language, one that we cannot run included. */
export function isCodeName(path: string): boolean {
  return languageOf(path) !== undefined || foreignLanguageOf(path) !== undefined;
}

/** Whether a file is a solution that we can run, or is imported by one, going by its name. */
export function isSourceName(path: string): boolean {
  return languageOf(path) !== undefined || path.endsWith(".json");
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

/**
 * In a repository of many days, keeps the files whose paths name this puzzle. A clue is a word, a day or a year.
 * Where no file has a clue, the paths are no evidence, and all the files are kept.
 */
export function forThisPuzzle<T extends { path: string }>(files: T[], clues: readonly string[]): T[] {
  const dayOf = ({ path }: T) => DAY.exec(path)?.[1].replace(/^0/, "");
  const yearOf = ({ path }: T) => path.match(/(?<!\d)20[1-3]\d(?!\d)/g)?.at(-1);
  const isClued = (file: T) =>
    clues.some((clue) =>
      /^\d+$/.test(clue) ? dayOf(file) === clue : file.path.toLowerCase().includes(clue),
    );
  // People number their drafts too, so numbers are days only if a path says so, or there are many of them.
  const hasDays =
    files.some((file) => /day[-_ ]?\d/i.test(file.path) || yearOf(file)) ||
    new Set(files.map(dayOf)).size > MOST_NUMBERED_DRAFTS;
  const clued = files.filter(isClued);
  if (!hasDays || clued.length === 0) return files;
  const hasYear = clued.some((file) => clues.includes(yearOf(file) ?? ""));
  const isOtherYear = (file: T) =>
    hasYear && yearOf(file) !== undefined && !clues.includes(yearOf(file) ?? "");
  const hasOtherDays = files.some((file) => dayOf(file) !== undefined && !isClued(file));
  return (hasOtherDays ? clued : files).filter((file) => !isOtherYear(file));
}
