/** Finds which of a learner's own files an import means. */
import { posix } from "node:path";
import type { SourceFile } from "./program.ts";

const COMMENTED_OUT = /^[ \t]*(?:\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S])))/gm;
const IMPORT = /\b(?:from|import|require)[\s(]{0,20}["'`]([^"'`\n]{1,200})["'`]/g;
const ENDINGS = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs", ".json"];

export const isRelative = (specifier: string) => /^\.\.?(?:\/|$)/.test(specifier);

export function specifiersIn(text: string): string[] {
  return Array.from(text.replace(COMMENTED_OUT, "").matchAll(IMPORT), ([, specifier]) => specifier);
}

export class OwnFiles {
  readonly #exact = new Map<string, SourceFile>();
  /** Windows and macOS ignore case, and platforms and learners add to a file's name. */
  readonly #loose = new Map<string, SourceFile>();

  constructor(readonly files: readonly SourceFile[]) {
    for (const file of files.toReversed()) {
      const { path, alias = path.replace(/-\d+(?=\.\w+$)/, "") } = file;
      this.#exact.set(path, file);
      this.#loose.set(alias.toLowerCase().replace(/(?<=\.[jt]s)\.txt$/, ""), file);
    }
    for (const file of files.toReversed()) this.#loose.set(file.path.toLowerCase(), file);
  }

  relative(from: SourceFile, specifier: string): SourceFile | undefined {
    return spellings(posix.join(posix.dirname(from.path), specifier))
      .map((path) => this.#exact.get(path) ?? this.#loose.get(path.toLowerCase()))
      .find(Boolean);
  }

  /** For `~/grid`, `@lib/grid` or `grid` under a project's own settings: the nearest file whose path ends so. */
  aliased(from: SourceFile, specifier: string): SourceFile | undefined {
    const [, scope, rest] = /^([^/]+)\/(.+)/.exec(specifier) ?? [];
    const isMapped = this.files.some(
      ({ path, text }) => path.endsWith(".json") && text.includes(`"${scope}/*"`),
    );
    const tails = [specifier.replace(/^[@~#$]\/?/, ""), ...(rest && isMapped ? [rest] : [])];
    const endings = tails.flatMap(spellings).map((path) => `/${path}`);
    const distance = ({ path }: SourceFile) => posix.relative(`/${from.path}`, `/${path}`).split("/").length;
    return endings
      .flatMap((ending) => this.files.filter((file) => file !== from && `/${file.path}`.endsWith(ending)))
      .sort((a, b) => distance(a) - distance(b))[0];
  }

  importedBy(file: SourceFile): SourceFile[] {
    return specifiersIn(file.text).flatMap(
      (specifier) => (isRelative(specifier) && this.relative(file, specifier)) || [],
    );
  }

  /** `entry`, then every file that it reaches by relative imports, each with the place of what it imports. */
  reachedFrom(entry: SourceFile): { file: SourceFile; imports: Record<string, number> }[] {
    const reached = [entry];
    const modules = [];
    for (const file of reached) {
      const imports: Record<string, number> = {};
      for (const specifier of specifiersIn(file.text).filter(isRelative)) {
        const target = this.relative(file, specifier);
        if (!target) continue;
        if (!reached.includes(target)) reached.push(target);
        imports[specifier] = reached.indexOf(target);
      }
      modules.push({ file, imports });
    }
    return modules;
  }
}

/** TypeScript lets `./a`, `./a.js` and `./a.ts` all mean a.ts. */
function spellings(path: string): string[] {
  return [
    path.replace(/\.([cm]?)js$/, ".$1ts"),
    path,
    ...ENDINGS.map((ending) => path + ending),
    ...ENDINGS.map((ending) => posix.join(path, `index${ending}`)),
  ];
}
