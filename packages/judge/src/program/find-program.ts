/** Picks the solution out of a learner's files. It reads them with patterns only, so it is safe on the main thread. */
import { posix } from "node:path";

export type SourceFile = { path: string; text: string };

/**
 * A solution and what it imports, the entry first. It holds no file names, so that learners who sent the same
 * text have equal programs.
 */
export type Program = { text: string; json: boolean; imports: Record<string, number> }[];

export type FoundProgram = {
  program: Program;
  /** The path of each of the program's files. */
  paths: string[];
  /** Other files that define `oreRun` and were passed over. */
  rivals: string[];
};

/** Some platforms and mail filters make learners add .txt. A lone - is standard input. */
const CODE = /\.(?:[cm]?[jt]s|[jt]sx)(?:\.txt|\.gz)?$|^-$/i;
const TYPES_ONLY = /\.d\.[cm]?ts$/i;
const TEST = /(?:^|[/._-])(?:tests?|specs?|__tests__)(?:\/|(?:-\d+)?\.[^./]+$)/i;
const BUILT = /(?:^|\/)(?:dist|build|out)\//;
const NAMED = /(?:^|\/)ore[-_]?run(?:-\d+)?\.[^./]+$/i;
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

  const entry = choices.reduce((best, file) => (demerit(file) < demerit(best) ? file : best));
  const { program, paths } = followImports(entry, files);
  const rivals = definers
    .map(({ path }) => path)
    .filter((path) => !paths.includes(path) && !BUILT.test(path));
  return { program, paths, rivals };
}

/** Sources beat compiled copies, then the expected name, TypeScript and the shallower path win. */
function demerit({ path }: SourceFile): number {
  const flaws = [BUILT.test(path), !NAMED.test(path), !/ts$/i.test(path)];
  return flaws.reduce((sum, flaw) => sum * 2 + Number(flaw), 0) * 1000 + path.split("/").length;
}

function withoutComments(text: string): string {
  return text.replace(/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|(["'])(?:\\.|(?!\1)[^\\\n]){0,200}\1/g, " ");
}

function followImports(entry: SourceFile, files: readonly SourceFile[]) {
  // Windows and macOS ignore case, and Canvas adds -1 to the name of a file that is sent again.
  const byPath = new Map(
    files.toReversed().map((file) => [file.path.toLowerCase().replace(/-\d+(?=\.\w+$)/, ""), file]),
  );
  const exact = new Map(files.map((file) => [file.path, file]));
  const reached = [entry];
  const program: Program = [];
  for (const { path, text } of reached) {
    const imports: Record<string, number> = {};
    for (const [, specifier] of text.matchAll(RELATIVE_IMPORT)) {
      const file = spellings(posix.join(posix.dirname(path), specifier))
        .map((spelling) => exact.get(spelling) ?? byPath.get(spelling.toLowerCase()))
        .find(Boolean);
      if (!file) continue;
      if (!reached.includes(file)) reached.push(file);
      imports[specifier] = reached.indexOf(file);
    }
    program.push({ text, json: path.endsWith(".json"), imports });
  }
  return { program, paths: reached.map(({ path }) => path) };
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
