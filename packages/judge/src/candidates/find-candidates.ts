/** The second stage of judging: which of a learner's files could be the solution? */
import { isBuiltin } from "node:module";
import { listed } from "@orecart/messages";
import type { Candidate, Candidates, Obstacle, SourceFile } from "@orecart/sandbox/program";
import {
  asCode,
  definesSolution,
  documentOf,
  forThisPuzzle,
  hasClue,
  hasUnknownEnding,
  ImportResolver,
  isAuxiliaryCode,
  isCodeName,
  isRelative,
  isSettingsName,
  isTestName,
  JAVASCRIPT,
  languageOf,
  looksLikeSolution,
  mayBeNeeded,
  specifiersIn,
  turnOf,
  unknownLanguageOf,
} from "@orecart/sandbox/program";

/** The most files that are tried for one learner. */
const MOST_ENTRIES = 60;

/**
 * What the puzzle asks for, and whether the native runtime's languages can be run. `start` is the only file to try, if
 * that is known, and otherwise a file that matches `entryPoint` is.
 */
export type Sought = {
  entry?: string;
  clues?: readonly string[];
  native?: boolean;
  start?: string;
  entryPoint?: RegExp;
};

/** `originalPath` is the path before a platform renamed the file. `problem` says why there is no `text`. */
export type HandedIn = {
  path: string;
  originalPath?: string;
  text?: string;
  problem?: string;
  isBinary?: boolean;
};

/** A file as it is run, with the name under which it was handed in. */
type NamedFile = SourceFile & { name: string; originalPath?: string };

export function findCandidates(handedIn: readonly HandedIn[], sought: Sought): Candidates {
  const { entry, clues = [] } = sought;
  const files = handedIn.flatMap(({ path, text, originalPath }): NamedFile[] =>
    text === undefined ? [] : [{ path, text, ...asCode({ path, text }, entry), name: path, originalPath }],
  );
  const hasJava = files.some(({ path }) => languageOf(path)?.name === "Java");
  // Compiled code has no text, but still shows what the learner wrote in.
  const unread = handedIn.flatMap(({ path, text, problem }) =>
    text === undefined && !problem && !(hasJava && path.endsWith(".class"))
      ? [{ path, name: path, text: "" }]
      : [],
  );
  const code = [...files.filter(({ text }) => text.trim() !== ""), ...unread].filter(
    (file) => isCodeName(file.path) || unknownLanguageOf(file),
  );
  const isSolution = (file: SourceFile) => looksLikeSolution(file, entry);
  const defines = ({ path, text }: SourceFile) =>
    entry !== undefined && languageOf(path) !== undefined && definesSolution(text, entry, languageOf(path));

  // Tests and settings are the solution only if nothing else is.
  const proper = code.filter(({ path }) => !isTestName(path) && !isSettingsName(path));
  const pool = proper.some(isSolution) ? proper : [...new Set([...proper, ...code.filter(defines)])];
  const all = pool.length > 0 ? pool : code;
  const kept = forThisPuzzle(all, clues);
  // A repository of many days has many helpers that belong to no day. They are imported, but never tried alone.
  const hasOtherDays = kept.length < all.length;
  const ofPuzzle = new Set(
    kept.filter((file) => !hasOtherDays || hasClue(file.path, clues) || isSolution(file)),
  );
  const possible = code.filter((file) => ofPuzzle.has(file) || (pool.includes(file) && defines(file)));

  const runnable = possible.filter((file) => !barrierOf(file, sought));
  const starting = runnable.filter(
    (file) => defines(file) || (languageOf(file.path)?.starts?.test(file.text) ?? true),
  );
  const resolver = new ImportResolver(files);
  const imported = new Set(starting.slice(0, 10 * MOST_ENTRIES).flatMap((file) => resolver.importedBy(file)));
  const turn = (file: NamedFile) =>
    turnOf(file.path, entry) +
    (defines(file) ? 0 : imported.has(file) ? 30 : isSolution(file) ? 10 : 20) +
    (defines(file) || hasClue(file.path, clues) ? 0 : 100);
  const ordered = (starting.length > 0 ? starting : runnable)
    .map((file) => ({ file, turn: turn(file) }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ file }) => file);
  const named = ordered.filter(({ path }) =>
    sought.start ? path === sought.start : sought.entryPoint?.test(path),
  );
  const tried = named.length > 0 ? named : ordered.slice(0, MOST_ENTRIES);

  const needed = files.filter(({ path }) => mayBeNeeded(path) && !unknownLanguageOf({ path, text: "" }));
  const candidates = withOriginalNames(needed).flatMap((all) => {
    const entries = tried.filter((file) => all.includes(file));
    const scripts = entries.filter((file) => !defines(file));
    return [
      ...entries.filter(defines).map((file) => functionCandidate(file, all)),
      ...(scripts.length > 0 ? [candidateOf(all, scripts, false)] : []),
    ];
  });

  const hasCode = possible.length > 0;
  const obstacles: Obstacle[] = [
    ...unrunnable(possible, sought),
    ...unopened(handedIn, hasCode, clues),
    ...(hasCode ? [] : mayBeCode(handedIn)),
  ];
  if (ordered.length > MOST_ENTRIES) {
    const rest = listed(ordered.slice(MOST_ENTRIES).map(({ name }) => name));
    obstacles.push({ message: `only ${MOST_ENTRIES} files are tried, which leaves out ${rest}` });
  }
  const documents = hasCode ? mayBeCode(handedIn).filter(({ cause }) => cause === "not-code") : [];
  return { candidates: withoutRepeats(candidates), obstacles, ...(documents.length > 0 && { documents }) };
}

/** Completes "it is in …", for a file that cannot be run. */
function barrierOf(file: NamedFile, { native }: Sought): string | undefined {
  const language = languageOf(file.path);
  if (language?.isNative && !native) return `${language.name}, which needs --runtime native`;
  const unknown = language ? undefined : unknownLanguageOf(file);
  return unknown && `${unknown}, which the judge cannot run`;
}

/** An obstacle for each language that cannot be run. */
function unrunnable(files: NamedFile[], sought: Sought): Obstacle[] {
  const barriers = files.map((file) => barrierOf(file, sought));
  return [...new Set(barriers)].flatMap((barrier) => {
    const names = files.filter((_, at) => barriers[at] === barrier).map(({ name }) => name);
    const message = `${listed(names, 2)} ${names.length > 1 ? "are" : "is"} in ${barrier}`;
    return barrier ? { message, cause: "no-toolchain" as const } : [];
  });
}

/** For a learner who sent nothing that we know as a solution: the files that could still be one. */
function mayBeCode(handedIn: readonly HandedIn[]): Obstacle[] {
  return handedIn.flatMap(({ path, text, problem }): Obstacle | [] => {
    const document = problem ? undefined : documentOf(path, text);
    if (document)
      return { message: `${path} is ${document}, which may hold the solution`, cause: "not-code" };
    if (isAuxiliaryCode(path)) return { message: `${path} is code that the judge cannot run` };
    const isUnknown = text?.trim() && hasUnknownEnding(path);
    return isUnknown ? { message: `${path} may be in a language that the judge does not know` } : [];
  });
}

/** The files that could not be opened and may hold the solution, or a part of it. */
function unopened(handedIn: readonly HandedIn[], hasCode: boolean, clues: readonly string[]): Obstacle[] {
  const mayHoldCode = (path: string) => mayBeNeeded(path) && !path.endsWith(".json");
  const related = new Set(forThisPuzzle([...handedIn], clues));
  return handedIn
    .filter((file) => file.problem && (!hasCode || (mayHoldCode(file.path) && related.has(file))))
    .map(({ path, problem, isBinary }) => {
      const cause = isCodeName(path) ? "does-not-compile" : "not-code";
      return { message: `${path}: ${problem}`, cause: isBinary ? cause : undefined };
    });
}

/**
 * Canvas renames a second `squares.py` to `squares-1.py`, which breaks imports and includes. So such a file is also
 * given its original name. If two files have a claim to one name, there is a list of files for each choice.
 */
function withOriginalNames(files: NamedFile[]): NamedFile[][] {
  const byName = new Map<string, NamedFile[]>();
  for (const file of files) {
    const name = file.originalPath ?? file.path;
    byName.set(name, [...(byName.get(name) ?? []), file]);
  }
  const renamed = [...byName].filter(([name, claimants]) => claimants.some(({ path }) => path !== name));
  const choices = Math.max(1, ...renamed.map(([, claimants]) => claimants.length));
  return Array.from({ length: choices }, (_, choice) => {
    const chosen = renamed.map(([path, claimants]) => ({
      path,
      file: claimants[choice] ?? claimants.at(-1),
    }));
    const copies = chosen.flatMap(({ path, file }) => (file.path === path ? [] : { ...file, path }));
    return [...files.filter(({ path }) => !copies.some((copy) => copy.path === path)), ...copies];
  });
}

/** Leaving out what cannot be reached lets learners with the same solution share one grading. */
function functionCandidate(file: NamedFile, all: NamedFile[]): Candidate {
  const reached = new ImportResolver(all).reachedFrom(file) as NamedFile[];
  const rest = reached.every(standsAlone) ? [] : all.filter((other) => !reached.includes(other));
  return candidateOf([...reached, ...rest], [file], true);
}

function candidateOf(files: NamedFile[], entries: NamedFile[], definesEntry: boolean): Candidate {
  return {
    files: files.map(({ path, text }) => ({ path, text })),
    names: files.map(({ name }) => name),
    entries: entries.map((file) => files.indexOf(file)),
    definesEntry,
  };
}

/** Whether a file can reach others only by relative imports. */
function standsAlone({ path, text }: SourceFile): boolean {
  if (path.endsWith(".json")) return true;
  const isPlain = (specifier: string) => isRelative(specifier) || isBuiltin(specifier);
  return languageOf(path) === JAVASCRIPT && !JAVASCRIPT.reads.test(text) && specifiersIn(text).every(isPlain);
}

function withoutRepeats(candidates: Candidate[]): Candidate[] {
  const keys = candidates.map(({ names, entries }) => JSON.stringify([names, entries]));
  return candidates.filter((_, at) => keys.indexOf(keys[at]) === at);
}
