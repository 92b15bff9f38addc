/** What a file's name says of it. */
import { languageOf } from "./languages.ts";
import type { SourceFile } from "./program.ts";

const TEST = /(?:^|[/._-])(?:tests?|specs?|__tests__)(?:\/|(?:-\d+)?\.[^./]+$)|(?:^|\/)test_[^/]+\.py$/i;
const BUILT = /(?:^|\/)(?:dist|build|out|target)\//;
const SETTINGS = /\.config\.|(?:^|\/)\.[^./]/;
const MAIN = /(?:^|\/)(?:solution|main|index)\.[^./]+$/i;
const DRAFT =
  /(?:^|[/._ -])(?:starter|template|skeleton|stub|old|backup|bak|draft|copy|scratch|attempt|try|v)s?[ _-]?\d*(?=[/._ -]|$)/i;
const NEVER_READ =
  /\.(?:md|lock|map|pdf|png|jpe?g|gif|svg|ico|css|docx?|odt|xlsx?|pptx?|exe|dll|so|o|pyc|class|jar|wasm|mp[34]|ttf|woff2?)$|(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|licen[cs]e|readme)[^/]*$/i;

export function isCodeName(path: string): boolean {
  return languageOf(path) !== undefined;
}

/** Whether a file is a solution or is imported by one, going by its name. */
export function isSourceName(path: string): boolean {
  return isCodeName(path) || path.endsWith(".json");
}

/** Whether a file could be a solution under another name, or something that a solution reads. */
export function mayBeNeeded(path: string): boolean {
  return isCodeName(path) || !NEVER_READ.test(path);
}

export function isTestName(path: string): boolean {
  return TEST.test(path);
}

/** A name that people give to what they did not mean to hand in. */
export function isDraftName(path: string): boolean {
  return DRAFT.test(path);
}

export function isBuiltName(path: string): boolean {
  return BUILT.test(path);
}

export function isSettingsName(path: string): boolean {
  return SETTINGS.test(path);
}

/** Whether a file is named after the puzzle's function, as `ore-run.ts` is. */
export function isNamedAfter({ path, alias = path }: SourceFile, entry: string | undefined): boolean {
  const stem = alias.replace(/^.*\/|(?:-\d+)?\.[^./]+$/g, "");
  const letters = (name: string) => name.replace(/[-_]/g, "").toLowerCase();
  return entry !== undefined && letters(stem) === letters(entry);
}

export type Demerit = (file: SourceFile) => number | boolean;

/** The likeliest solution first. The first demerit that differs decides, and the lower wins. */
export function byLikelihood(
  files: readonly SourceFile[],
  entry?: string,
  first: Demerit[] = [],
): SourceFile[] {
  const demerits: Demerit[] = [
    ({ path }) => BUILT.test(path),
    ({ path }) => DRAFT.test(path),
    ...first,
    (file) => !isNamedAfter(file, entry),
    ({ path, alias = path }) => !MAIN.test(alias),
    ({ path }) => path.split("/").filter((part) => part !== "src").length,
    ({ path }) => !/ts$/i.test(path),
  ];
  const ranked = files.map((file) => ({ file, marks: demerits.map((demerit) => Number(demerit(file))) }));
  ranked.sort((a, b) => a.marks.map((mark, index) => mark - b.marks[index]).find(Boolean) ?? 0);
  return ranked.map(({ file }) => file);
}
