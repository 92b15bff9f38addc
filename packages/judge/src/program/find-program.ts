/** Picks the solution out of a learner's files. It reads them with patterns only, so it is safe on the main thread. */
import { posix } from "node:path";

/** `upload` is higher for a file sent later, where the platform tells. */
export type SourceFile = { path: string; text: string; upload?: number };

/**
 * A solution and what it imports, the entry first. It holds no file names, so that learners who sent the same
 * text have equal programs.
 */
export type Program = { text: string; json: boolean; imports: Record<string, number> }[];

export type FoundProgram = {
  program: Program;
  /** The path of each of the program's files. */
  paths: string[];
  /** Other files that could have been the solution. */
  rivals: string[];
};

/** Some platforms and mail filters make learners add .txt. A lone - is standard input. */
const CODE = /\.(?:[cm]?[jt]s|[jt]sx)(?:\.txt|\.gz)?$|^-$/i;
const TYPES_ONLY = /\.d\.[cm]?ts$/i;
const TEST = /(?:^|[/._-])(?:tests?|specs?|__tests__)(?:\/|(?:-\d+)?\.[^./]+$)/i;
const BUILT = /(?:^|\/)(?:dist|build|out)\//;
const NAMED = /(?:^|\/)ore[-_]?run(?:-\d+)?\.[^./]+$/i;
const MAIN = /(?:^|\/)(?:solution|main|index)\.[^./]+$/i;
const DRAFT =
  /(?:^|[/._ -])(?:starter|template|skeleton|stub|old|backup|bak|draft|copy|scratch|attempt|try|v)s?[ _-]?\d*(?=[/._ -]|$)/i;
const COMMENTED_OUT = /^[ \t]*(?:\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S])))/gm;
const DEFINES =
  /\bfunction\s+oreRun\b|\b(?:const|let|var)\s+oreRun\b(?!\s*=\s*require\b)|\boreRun\s*=(?![=>]|\s*require\b)|\bas\s+oreRun\b/;
const EXPORTS = /\bexport\s+default\b|\bexport\s*=|\bmodule\.exports\b/;
const RELATIVE_IMPORT = /\b(?:from|import|require)[\s(]{0,20}["'`](\.\.?(?:\/[^"'`\n]{0,200})?)["'`]/g;
const ENDINGS = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs", ".json"];

export function isCodeName(path: string): boolean {
  return CODE.test(path) && !TYPES_ONLY.test(path);
}

/** Whether a file could be a solution or be imported by one. */
export function isSourceName(path: string): boolean {
  return isCodeName(path) || path.endsWith(".json");
}

export function isTestName(path: string): boolean {
  return TEST.test(path);
}

/** A name that people give to what they did not mean to hand in. */
export function isDraftName(path: string): boolean {
  return DRAFT.test(path);
}

export function definesSolution(text: string): boolean {
  return DEFINES.test(withoutComments(text));
}

/** Paths are relative to the learner's own folder. */
export function findProgram(files: readonly SourceFile[]): FoundProgram | undefined {
  const code = files.filter(({ path, text }) => isCodeName(path) && text.trim() !== "");
  const proper = code.filter(({ path }) => !TEST.test(path));
  const defines = ({ text }: SourceFile) => definesSolution(text);
  const definers = proper.filter(defines);
  const choices = [
    definers,
    proper.filter(({ path }) => NAMED.test(path)),
    code.filter(defines),
    proper.filter(({ path, text }) => EXPORTS.test(text) && !path.includes(".config.")),
    proper.length === 1 ? proper : [],
  ].find((candidates) => candidates.length > 0);
  if (!choices) return undefined;

  const [entry] = choices.toSorted(byLikelihood);
  const { program, reached } = followImports(entry, files);
  const rivals = choices
    .filter((file) => !reached.includes(file) && !BUILT.test(file.path))
    .map(({ path }) => path);
  return { program, paths: reached.map(({ path }) => path), rivals };
}

/** The first difference decides, and the lower wins. */
const DEMERITS: ((file: SourceFile) => number | boolean)[] = [
  ({ path }) => BUILT.test(path),
  ({ path }) => DRAFT.test(path),
  ({ upload = 0 }) => -upload,
  ({ path }) => !NAMED.test(path),
  ({ path }) => !MAIN.test(path),
  ({ path }) =>
    path
      .replace(/(?:^|\/)src(?=\/)/, "")
      .replace(/^\//, "")
      .split("/").length,
  ({ path }) => !/ts$/i.test(path),
];

function byLikelihood(a: SourceFile, b: SourceFile): number {
  return DEMERITS.map((demerit) => Number(demerit(a)) - Number(demerit(b))).find(Boolean) ?? 0;
}

function withoutComments(text: string): string {
  return text.replace(/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|(["'])(?:\\.|(?!\1)[^\\\n]){0,200}\1/g, " ");
}

function followImports(entry: SourceFile, files: readonly SourceFile[]) {
  // Windows and macOS ignore case, and Canvas adds -1 to the name of a file that is sent again.
  const byPath = new Map(
    files.toReversed().map((file) => [file.path.toLowerCase().replace(/-\d+(?=\.\w+$)/, ""), file]),
  );
  // Where files were sent again, the exact name is the oldest.
  const exact = new Map(files.flatMap((file) => (file.upload ? [] : [[file.path, file]])));
  const reached = [entry];
  const program: Program = [];
  for (const { path, text } of reached) {
    const imports: Record<string, number> = {};
    for (const [, specifier] of text.replace(COMMENTED_OUT, "").matchAll(RELATIVE_IMPORT)) {
      const file = spellings(posix.join(posix.dirname(path), specifier))
        .map(
          (spelling) =>
            exact.get(spelling) ??
            byPath.get(spelling.toLowerCase()) ??
            files.find((file) => file.path === spelling),
        )
        .find(Boolean);
      if (!file) continue;
      if (!reached.includes(file)) reached.push(file);
      imports[specifier] = reached.indexOf(file);
    }
    program.push({ text, json: path.endsWith(".json"), imports });
  }
  return { program, reached };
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
