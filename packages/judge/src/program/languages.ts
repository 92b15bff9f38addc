/** What can be told of each language by patterns alone. */

export type Language = {
  name: string;
  ending: RegExp;
  /** Whether only `--runtime native` runs it. */
  isNative: boolean;
  /** Finds the definition of a function, in text without comments. */
  defines?(name: string): RegExp;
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

export const PYTHON: Language = {
  name: "Python",
  ending: /\.py(?:\.txt)?$/i,
  isNative: true,
  defines: (name) => new RegExp(`^def\\s+(?:${name}|${snakeCase(name)})\\s*\\(`, "m"),
  reads: /\b(?:open|input|read_text)\s*\(|\bstdin\b/,
};

const LANGUAGES: readonly Language[] = [
  JAVASCRIPT,
  PYTHON,
  { name: "Rust", ending: /\.rs(?:\.txt)?$/i, isNative: true, reads: /\bfn\s+(?:main|part_?[12])\b/ },
  { name: "C", ending: /\.c(?:\.txt)?$/i, isNative: true, reads: /\bmain\s*\(/ },
  { name: "C++", ending: /\.(?:cc|cpp|cxx|c\+\+)(?:\.txt)?$/i, isNative: true, reads: /\bmain\s*\(/ },
];

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ ending }) => ending.test(path));
}
