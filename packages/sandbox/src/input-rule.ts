/**
 * People read their input from a file of any name, which they rarely hand in. So a file that is missing, both from the
 * working folder and from the top of the learner's folder, is the input. This says which names are excepted.
 *
 * Every language's harness applies these two patterns, ignoring case. They keep to POSIX's extended syntax, which all
 * of their libraries read alike.
 */

const SYSTEM_FOLDERS = "dev|etc|proc|sys|usr/(local/)?(bin|lib|lib64|libexec|include|share)";
const SETTINGS = "json|cfg|ini|toml|yaml|yml|properties|py|pyc";
const CACHES = "bin|cache|db|gob|npy|npz|pickle|pkl|ser|sqlite";

const OUTPUTS = "out|output|results?|answers?|logs?|runs|debug|backup|memo|cache|te?mp";
/** Matches the names without an ending that are surely not those of folders. */
const BARE_FILES = "(^|/)(in|input|puzzle_?input)|inputs?/(.*/)?(day)?[0-9]{1,2}";

export const INPUT_RULE = {
  /** A missing file that matches this stays missing. A solution looks for such files, and does without them. */
  ORECART_NEVER_INPUT: [
    `^/(${SYSTEM_FOLDERS})/`,
    "(^|/)[.][^./][^/]*$",
    `[.](${SETTINGS}|${CACHES}|log|out|bak|tmp)$`,
    `(^|/)(${OUTPUTS})[0-9_-]*([.][a-z]+)?$`,
  ].join("|"),
  /** Any other can be read, but seems to exist only if it matches this. */
  ORECART_SEEMS_TO_EXIST: `([.][^./]+|${BARE_FILES}|input[^/]*|data|puzzle|[0-9])$`,
};

/** Under this rule, every missing file stays missing. */
export const NO_INPUT_RULE: typeof INPUT_RULE = { ...INPUT_RULE, ORECART_NEVER_INPUT: "." };

/** Matches code, in any language, that makes a folder. */
const MAKES_FOLDERS = /mkdir|makedirs|create_?dir/i;

export const STANDARD_INPUT = /^\/(?:dev\/stdin|(?:dev|proc\/self)\/fd\/0)$/;

/** Whether a solution reads a file, or only looks whether it is there. */
export type Use = "read" | "look";

/** Returns the function that says whether a missing file is the input. */
export function compileInputRule(rule: typeof INPUT_RULE): (path: string, use: Use) => boolean {
  const never = new RegExp(rule.ORECART_NEVER_INPUT, "i");
  const seemsToExist = new RegExp(rule.ORECART_SEEMS_TO_EXIST, "i");
  return (path, use) => !never.test(path) && (use === "read" || seemsToExist.test(path));
}

/**
 * The rule for a real process. The files of its toolchain's `folders` are never the input either. And if its `code`
 * makes folders, a name such as `data` must not seem to exist, or that folder would not be made.
 */
export function inputRuleFor(folders: readonly string[], code: readonly string[]): typeof INPUT_RULE {
  const patterns = folders.map((folder) => `|^${folder.replace(/[$()*+.?[\\^{|]/g, "\\$&")}/`);
  const makesFolders = code.some((text) => MAKES_FOLDERS.test(text));
  return {
    ORECART_NEVER_INPUT: INPUT_RULE.ORECART_NEVER_INPUT + patterns.join(""),
    ORECART_SEEMS_TO_EXIST: makesFolders ? `([.][^./]+|${BARE_FILES})$` : INPUT_RULE.ORECART_SEEMS_TO_EXIST,
  };
}
