/** Picks out of a learner's files what a worker needs to judge them. */
import { isBuiltin } from "node:module";
import { asCode, definesSolution, looksLikeSolution } from "./contents.ts";
import { isRelative, OwnFiles, specifiersIn } from "./imports.ts";
import { JAVASCRIPT, languageOf } from "./languages.ts";
import { byLikelihood, isBuiltName, isSettingsName, isTestName, mayBeNeeded } from "./names.ts";
import type { Program, SourceFile } from "./program.ts";

/** The puzzle's function, and whether the native runtime's languages can be run. */
export type Sought = { entry?: string; native?: boolean };

export type FoundProgram = {
  program: Program;
  /** The learner's own name for each of the program's files. */
  paths: string[];
  /** Other files that define the puzzle's function. */
  rivals: string[];
};

export function findProgram(given: readonly SourceFile[], sought: Sought): FoundProgram | undefined {
  const { entry } = sought;
  const files = given.map((file) => asCode(file, entry) ?? file);
  const nameOf = (file: SourceFile) => given[files.indexOf(file)].path;
  const code = files.filter(({ path, text }) => canRun(path, sought) && text.trim() !== "");
  const isUnmarked = (file: SourceFile) => !given.includes(file);
  const proper = code.filter(({ path }) => !isTestName(path));
  const defines = ({ path, text }: SourceFile) => entry && definesSolution(text, entry, languageOf(path));
  const isSolution = (file: SourceFile) => looksLikeSolution(file, entry);

  const definers = (proper.some(isSolution) ? proper : code).filter(defines);
  const others = proper.filter(({ path }) => !isSettingsName(path));
  const choices = [definers, others.filter(isSolution)].find((some) => some.length > 0);
  if (!choices && nativeSolution(given, sought)) return undefined;
  const [first] = byLikelihood(choices ?? others, entry, [isUnmarked]);
  if (!first) return undefined;

  const definesEntry = choices === definers;
  const reached = new OwnFiles(files).reachedFrom(first).map(({ file }) => file);
  const rest = files.filter((file) => !reached.includes(file) && mayBeNeeded(file.path));
  // Leaving out what cannot be reached lets learners with the same solution share one grading.
  const kept = definesEntry && reached.every(standsAlone) ? reached : [...reached, ...rest];
  const rivals = definers.filter((file) => !reached.includes(file) && !isBuiltName(file.path));
  return { program: { files: kept, definesEntry }, paths: kept.map(nameOf), rivals: rivals.map(nameOf) };
}

/** A file in a language that was not asked for, which is likely to be the solution. */
export function nativeSolution(files: readonly SourceFile[], sought: Sought) {
  const code = files.flatMap((file) => {
    const language = languageOf((asCode(file, sought.entry) ?? file).path);
    return language && file.text.trim() !== "" && !isTestName(file.path) ? [{ file, language }] : [];
  });
  const beyond = code.filter(({ language }) => language.isNative && !sought.native);
  const found =
    beyond.find(({ file }) => looksLikeSolution(file, sought.entry)) ??
    (beyond.length === code.length ? beyond[0] : undefined);
  return found && { path: found.file.path, language: found.language.name };
}

/** Equal for programs that must get the same grade. A lone file's name makes no difference, but its language does. */
export function programKey({ files }: Program): string {
  const name = (path: string) => (files.length > 1 ? path : path.replace(/^.*?(?=\.\w+(?:\.txt)?$)/, ""));
  return JSON.stringify(files.map(({ path, text }) => [name(path), text]));
}

function canRun(path: string, { native }: Sought): boolean {
  const language = languageOf(path);
  return language !== undefined && (native === true || !language.isNative);
}

/** Whether a file can reach others only by relative imports. */
function standsAlone({ path, text }: SourceFile): boolean {
  if (path.endsWith(".json")) return true;
  const isPlain = (specifier: string) => isRelative(specifier) || isBuiltin(specifier);
  return languageOf(path) === JAVASCRIPT && !JAVASCRIPT.reads.test(text) && specifiersIn(text).every(isPlain);
}
