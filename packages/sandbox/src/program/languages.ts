/** What can be told of each language by patterns alone. */

export type Language = {
  name: string;
  ending: RegExp;
  /** Whether only the native runtime runs it. */
  isNative: boolean;
  /** Finds the definition of a function, in text without comments. */
  defines?(name: string): RegExp;
  /** Finds a file that can be run by itself, in a language where not every file can. */
  starts?: RegExp;
  /** Finds the reading of a file or of standard input. */
  reads: RegExp;
};

const snakeCase = (name: string) =>
  name.replace(/(?<=[a-z\d])[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

export const JAVASCRIPT: Language = {
  name: "JavaScript",
  // Some platforms and mail filters make learners add .txt. A lone - is standard input.
  ending: /(?<!\.d)\.(?:[cm]?[jt]s|[jt]sx)(?:\.txt|\.gz)?$|^-$/i,
  isNative: false,
  defines(name) {
    const it = name.replaceAll("$", "\\$");
    return new RegExp(
      `\\bfunction\\s+${it}\\b|\\b(?:const|let|var)\\s+${it}\\b(?!\\s*=\\s*require\\b)|\\b${it}\\s*=(?![=>]|\\s*require\\b)|\\bas\\s+${it}\\b`,
    );
  },
  reads:
    /\b(?:read(?:Text)?File(?:Sync)?|createReadStream|createInterface|Bun\.file)\s*\(|\b(?:process|Bun|Deno)\.stdin\b/,
};

/** Whether JavaScript is nested so deeply that a parser's stack is at risk. */
export const isNestedTooDeeply = (text: string) => /[([{]{1000}/.test(text);

export const PYTHON: Language = {
  name: "Python",
  ending: /\.py3?(?:\.txt)?$/i,
  isNative: true,
  defines: (name) => new RegExp(`^def\\s+(?:${name}|${snakeCase(name)})\\s*\\(`, "m"),
  reads: /\b(?:open|input|read_text)\s*\(|\bstdin\b/,
};

const RUST_START = /\bfn\s+(?:main|part_?(?:[12]|one|two))\b/;
const C_START = /\bmain\s*\(/;

export const JAVA_MAIN = /\bvoid\s+main\s*\(/;
export const GO_MAIN = /^func main\(\)/m;

/** Matches the declaration of a Java method that takes one argument. */
export function javaMethod(name: string): RegExp {
  return new RegExp(String.raw`[\w>\]]\s+${name}\s*\([^(),]*[\w>\].]\s+\w+[\s[\]]*\)\s*(?:\{|throws\b)`);
}

const LANGUAGES: readonly Language[] = [
  JAVASCRIPT,
  PYTHON,
  {
    name: "Java",
    ending: /\.java(?:\.txt)?$/i,
    isNative: true,
    defines: javaMethod,
    reads: JAVA_MAIN,
    starts: JAVA_MAIN,
  },
  { name: "Go", ending: /\.go(?:\.txt)?$/i, isNative: true, reads: GO_MAIN, starts: GO_MAIN },
  { name: "Rust", ending: /\.rs(?:\.txt)?$/i, isNative: true, reads: RUST_START, starts: RUST_START },
  { name: "C", ending: /\.c(?:\.txt|\.TXT)?$/, isNative: true, reads: C_START, starts: C_START },
  {
    name: "C++",
    // A capital C is C++, as compilers have it. A small one has been taken above.
    ending: /\.(?:c|cc|cpp|cxx|c\+\+)(?:\.txt)?$/i,
    isNative: true,
    reads: C_START,
    starts: C_START,
  },
];

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ ending }) => ending.test(path));
}

/** Languages that we cannot run, with the endings of their files. */
const FOREIGN_LANGUAGES: Readonly<Record<string, string>> = {
  "a notebook that is damaged or not in Python": "ipynb",
  Ada: "adb",
  Assembly: "asm",
  "C#": "cs csx",
  Clojure: "clj cljc cljs",
  COBOL: "cob cbl",
  CoffeeScript: "coffee",
  Crystal: "cr",
  Dart: "dart",
  Elixir: "ex exs",
  Elm: "elm",
  Erlang: "erl",
  "F#": "fs fsx",
  Fortran: "f f90 f95",
  Gleam: "gleam",
  Groovy: "groovy",
  Haskell: "hs lhs",
  "compiled Java": "class",
  Julia: "jl",
  Kotlin: "kt kts",
  Lisp: "lisp lsp el",
  Lua: "lua",
  "MATLAB or Objective-C": "m",
  Nim: "nim",
  OCaml: "ml",
  Odin: "odin",
  Pascal: "pas",
  "Perl or Prolog": "pl",
  PHP: "php",
  Processing: "pde",
  R: "r rmd",
  Raku: "raku",
  Ruby: "rb",
  Scala: "scala sc",
  Scheme: "scm rkt",
  Swift: "swift",
  Tcl: "tcl",
  "Visual Basic": "vb bas",
  Zig: "zig",
};

const BY_ENDING = new Map(
  Object.entries(FOREIGN_LANGUAGES).flatMap(([name, endings]) =>
    endings.split(" ").map((ending) => [ending, name]),
  ),
);

export function foreignLanguageOf(path: string): string | undefined {
  return BY_ENDING.get(/[^/]\.(\w+)$/.exec(path.replace(/\.txt$/i, ""))?.[1].toLowerCase() ?? "");
}

/** Code that usually only goes with a solution: a header, or a script that starts it. */
export function isAuxiliaryCode(path: string): boolean {
  return /\.(?:h|hpp|sh|bash|bat|cmd|ps1|awk|sql)$/i.test(path);
}

/** What a learner calls the puzzle's function in a language. It is undefined if the judge can call none there. */
export function functionNameIn(language: Language, entry: string): string | undefined {
  if (!language.defines) return undefined;
  return language === PYTHON ? snakeCase(entry) : entry;
}
