/** Finds which of a learner's own files an import means. */
import { posix } from "node:path";
import type { SourceFile } from "./program.ts";

const COMMENTED_OUT = /^[ \t]*(?:\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S])))/gm;
const IMPORT = /\b(?:from|import|require)[\s(]{0,20}["'`]([^"'`\n]{1,200})["'`]/g;
/** Python's `import` and `from`, Rust's `mod`, and C's `#include`. */
const OTHER_IMPORT =
  /^[ \t]*(?:(?:from|import|(?:pub )?mod) +(\.*)(\w[\w.]{0,200})(?= import|[ \t]*(?:[;,#\r]|$)| as )|#[ \t]*include[ \t]*"([^"\n]{1,200})")/gm;
const ENDINGS = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs", ".json"];

export const isRelative = (specifier: string) => /^\.\.?(?:\/|$)/.test(specifier);

export function specifiersIn(text: string): string[] {
  return Array.from(text.replace(COMMENTED_OUT, "").matchAll(IMPORT), ([, specifier]) => specifier);
}

/** What a file in any language imports, each as a path from the file's own folder. */
export function importedNames(text: string): string[] {
  const others = Array.from(text.matchAll(OTHER_IMPORT), ([, dots = "", name, header]) => {
    // In Python the first dot is the file's own folder, and each further one leads up.
    return header ?? "../".repeat(Math.max(dots.length - 1, 0)) + name.replaceAll(".", "/");
  });
  return [...specifiersIn(text).filter(isRelative), ...others];
}

export class ImportResolver {
  readonly #exact = new Map<string, SourceFile>();
  /** Windows and macOS ignore case, and platforms and learners add to a file's name. */
  readonly #loose = new Map<string, SourceFile>();

  constructor(readonly files: readonly SourceFile[]) {
    for (const file of files.toReversed()) {
      const unnumbered = file.path.replace(/-\d+(?=\.\w+$)/, "");
      this.#exact.set(file.path, file);
      this.#loose.set(unnumbered.toLowerCase().replace(/(?<=\.[jt]s)\.txt$/, ""), file);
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

  /** The files that `file` imports, in any language, by their place beside it. */
  importedBy(file: SourceFile): SourceFile[] {
    return importedNames(file.text).flatMap((name) => {
      const path = posix.join(posix.dirname(file.path), name);
      const imported = [".py", ".rs"].map((ending) => this.#exact.get(path + ending)).find(Boolean);
      const found = isRelative(name)
        ? (this.relative(file, name) ?? imported)
        : (imported ?? this.#exact.get(path));
      return found && found !== file ? found : [];
    });
  }

  /** `entry`, and then every file that it reaches by such imports. */
  reachedFrom(entry: SourceFile): SourceFile[] {
    const reached = new Set([entry]);
    for (const file of reached) for (const imported of this.importedBy(file)) reached.add(imported);
    return [...reached];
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
