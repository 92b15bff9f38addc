/** What a package asks of a submission's files, and what it adds to them. */
import { posix } from "node:path";
import { formatBytes, listed } from "@orecart/messages";
import type { Fault } from "@orecart/sandbox";
import type { Program } from "@orecart/sandbox/program";
import { languageOf, PYTHON } from "@orecart/sandbox/program";
import type { Problem, StoredFile } from "./problem.ts";

/** The format's codes for each of our languages. */
export const LANGUAGE_CODES: Record<string, string[]> = {
  C: ["c", "cgmp"],
  "C++": ["cpp", "cppgmp"],
  Go: ["go"],
  Java: ["java", "javaalgs4"],
  JavaScript: ["javascript", "typescript"],
  Python: ["python3", "python3numpy"],
  Rust: ["rust"],
};

/** An included file of this name is a driver, and is run in place of the learner's own. */
const DRIVER = /^(?:__main__|main)\.\w+$/i;

/** Where the format starts a program of several files. */
export const ENTRY_POINT = /(?:^|\/)(?:__main__\.py|Main\.java|main\.js)$/;

/** The format tells Python 2 from Python 3 by a file's first line. */
const PYTHON_2 = /^#!.*python2\b/;

/** The learner's files keep their indexes, so that a message can still name their lines. */
export function underRules(
  program: Program,
  entry: number,
  problem: Problem,
): { program: Program; entry: number; data: Record<string, StoredFile> } | Fault {
  const { languages, included, limits } = problem;
  const language = languageOf(program.files[entry].path);
  const codes = LANGUAGE_CODES[language?.name ?? ""] ?? [];
  if (languages && !codes.some((code) => languages.includes(code)))
    return { kind: "compile-error", message: `the problem may be solved only in ${listed(languages, 10)}` };
  if (language === PYTHON && PYTHON_2.test(program.files[entry].text))
    return {
      kind: "judge-error",
      cause: "no-toolchain",
      message: "cannot run Python 2, which the first line asks for",
    };
  const code = program.files.filter(({ path }) => languageOf(path) === language);
  if (limits.code && code.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0) > limits.code)
    return {
      kind: "compile-error",
      message: `the code is over the problem's limit of ${formatBytes(limits.code)}`,
    };

  const files = [...program.files];
  let start = entry;
  const chosen = [...codes, "default"].find((each) => included[each]) ?? "";
  for (const { path: name, text } of included[chosen] ?? []) {
    const path = posix.join(program.files[entry].path, "..", name);
    const replaced = files.findIndex((file) => file.path === path);
    const index = replaced < 0 ? files.length : replaced;
    files[index] = { path, text };
    const isDriver = DRIVER.test(name) || language?.starts?.test(text);
    if (isDriver && languageOf(name) === language) start = index;
  }
  return { program: { files }, entry: start, data: problem.includedData[chosen] ?? {} };
}
