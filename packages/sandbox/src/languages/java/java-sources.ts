/**
 * A learner's Java files as the compiler is given them. Only those that the entry needs are taken, because a folder
 * may hold other programs too, often with classes of the same names. Each is placed where its package and its class
 * say, whatever it was called when it was handed in.
 */
import { posix } from "node:path";
import type { ScratchLayout } from "../../native/layout.ts";
import { JAVA_MAIN, javaMethod } from "../../program/languages.ts";
import { isTestName } from "../../program/names.ts";
import type { SourceLine } from "../../runtime.ts";
import { codeOf, withHarnessCalls } from "./java-rewriting.ts";
import { isStateless } from "./java-statics.ts";

/** A type that is declared at the top of a file, and the index at which that begins. */
type TopType = { name: string; isPublic: boolean; start: number };
/** `code` is the text with its comments and strings blanked out. */
type Unit = { path: string; text: string; code: string; packageName: string; types: TopType[] };

const TYPE_OR_BRACE =
  /[{}]|\b(public\s+(?:[\w-]+\s+)*?)?(?:class|interface|enum|record)\s+([\p{L}_$][\p{L}\p{N}_$]*)/gu;

const CLASSIC_MAIN = /\bstatic\s+(?:\w+\s+)*void\s+main\s*\(\s*(?:final\s+)?String\b/;

export class JavaSources {
  /** Keyed by their paths in the compiler's scratch folder. */
  readonly files: Record<string, string> = {};
  /** The full name of the class that has `main`, or the puzzle's function if that is `declared`. */
  readonly className: string;
  readonly isStateless: boolean;
  readonly #handedIn = new Map<string, string>();

  constructor(
    private readonly layout: ScratchLayout,
    { declared, isForHarness }: { declared?: string; isForHarness?: boolean },
  ) {
    const all = Object.entries(layout.files(/\.java$/i)).map(([path, text]) => unitOf(path, text));
    const entry = all.find(({ path }) => path === layout.entry) as Unit;
    const units = reachedFrom(entry, all);
    const ownNames = new Set(units.flatMap(({ types }) => types.map(({ name }) => name)));
    this.isStateless = isStateless(units.map(({ code }) => code).join("\n"));
    for (const unit of units) {
      const place = posix.join(...unit.packageName.split("."), `${fileNameOf(unit)}.java`);
      this.#handedIn.set(place, unit.path);
      this.files[`src/${place}`] = isForHarness ? withHarnessCalls(unit.text, ownNames) : unit.text;
    }
    const holdersOf = (method: RegExp) =>
      Array.from(entry.code.matchAll(new RegExp(method, "g")), ({ index }) =>
        entry.types.findLast(({ start }) => start < index && !isClosedBefore(entry.code, start, index)),
      );
    // Java starts the public class. Where that has no main, one with the classic signature comes before any other.
    const holders = declared
      ? holdersOf(javaMethod(declared))
      : [...holdersOf(CLASSIC_MAIN), ...holdersOf(JAVA_MAIN)];
    const holder =
      holders.find((type) => type?.isPublic) ?? holders.find((type) => type?.name === "Main") ?? holders[0];
    this.className = [entry.packageName, holder?.name ?? fileNameOf(entry)].filter(Boolean).join(".");
  }

  /** Finds the learner's line behind a file that is named by its package's folders. */
  readonly lineAt = (path: string, line: number): SourceLine | undefined =>
    this.layout.lineAt(this.#handedIn.get(path.replace(/^src\//, "")) ?? "", line);
}

function unitOf(path: string, text: string): Unit {
  const code = codeOf(text);
  const types: TopType[] = [];
  let depth = 0;
  for (const { 0: found, 1: modifiers, 2: name, index } of code.matchAll(TYPE_OR_BRACE)) {
    if (name === undefined) depth += found === "{" ? 1 : -1;
    else if (depth === 0) types.push({ name, isPublic: modifiers !== undefined, start: index });
  }
  return { path, text, code, packageName: /^\s*package\s+([\w.]+)/m.exec(code)?.[1] ?? "", types };
}

/** Since Java 25 a file may have methods outside any class. It then makes a class that is named after it. */
function fileNameOf({ types, code }: Unit): string {
  const at = code.search(JAVA_MAIN);
  const isCompact = at >= 0 && types.every(({ start }) => start > at || isClosedBefore(code, start, at));
  return isCompact ? "OrecartMain" : ((types.find(({ isPublic }) => isPublic) ?? types[0])?.name ?? "Empty");
}

function isClosedBefore(code: string, start: number, end: number): boolean {
  const between = code.slice(start, end);
  return between.split("{").length === between.split("}").length;
}

/** The entry, and each file that declares a type which one of them names and can see. The nearest of a name wins. */
function reachedFrom(entry: Unit, all: Unit[]): Unit[] {
  const distance = ({ path }: Unit) => posix.relative(entry.path, path).split("/").length;
  const nearestFirst = all.toSorted((a, b) => distance(a) - distance(b));
  const reached = new Set([entry]);
  const fullNames = ({ packageName, types }: Unit) => types.map(({ name }) => `${packageName}.${name}`);
  const taken = new Set(fullNames(entry));
  for (const unit of reached) {
    const words = new Set(unit.code.match(/[\p{L}\p{N}_$]+/gu));
    for (const other of nearestFirst) {
      const { packageName, types } = other;
      const canSee = (name: string) =>
        packageName === unit.packageName ||
        [name, "*"].some((imported) => packageName && unit.code.includes(`${packageName}.${imported}`));
      // A class that is loaded by a name made while running could be any.
      const mayBeLoaded = words.has("forName") && words.has("Class") && !isTestName(other.path);
      if (!mayBeLoaded && !types.some(({ name }) => words.has(name) && canSee(name))) continue;
      if (fullNames(other).some((name) => taken.has(name))) continue;
      reached.add(other);
      for (const name of fullNames(other)) taken.add(name);
    }
  }
  return [...reached];
}
