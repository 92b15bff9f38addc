/** Makes the functions of `fs` follow the input rule, and notes whether the input has been read. */
import { compileInputRule, type INPUT_RULE, STANDARD_INPUT, type Use } from "../../../input-rule.ts";
import { HOME } from "../../../javascript/host.ts";
import { fs, load, scratch } from "./built-ins.ts";

const { closeSync, existsSync, openSync, readFileSync } = fs;
const inputPath = `${scratch}/input.txt`;
const stdinPath = `${scratch}/stdin`;
const isInput = compileInputRule(process.env as typeof INPUT_RULE);

/** The functions of `fs` that take a path or a descriptor first, and what each does with the file. */
const USES: Record<string, Use | "other"> = {
  ...{ readFile: "read", open: "read", copyFile: "read", createReadStream: "read", read: "read" },
  ...{ access: "look", exists: "look", stat: "look", lstat: "look" },
  ...{ writeFile: "other", appendFile: "other", createWriteStream: "other" },
  ...{ mkdir: "other", readdir: "other", unlink: "other", rm: "other", rename: "other" },
};

export const input = {
  hasBeenRead: false,
  /** The missing paths for which the input has stood. */
  stoodFor: new Set<string>(),

  read(): string {
    input.hasBeenRead = true;
    return readFileSync(inputPath, "utf8");
  },

  readStdin(): string {
    input.hasBeenRead = true;
    return readFileSync(stdinPath, "utf8");
  },

  /** Opens standard input again, since Node cannot seek. A new file gets the lowest free descriptor. */
  rewind(): void {
    input.hasBeenRead = false;
    input.stoodFor.clear();
    closeSync(0);
    openSync(stdinPath, "r");
  },
};

/** The bundle believes that it is in `HOME`, so such paths are mapped to where its files really are. */
export function realPathOf(name: string): string {
  return `${name}/`.startsWith(`${HOME}/`) ? `${scratch}/work${name.slice(HOME.length)}` : name;
}

function chosen(file: unknown, use: Use | "other"): unknown {
  if (typeof file !== "string" && !(file instanceof URL)) return file;
  const path = realPathOf(typeof file === "string" ? file : load("url").fileURLToPath(file));
  if (use === "other" || existsSync(path)) return path;
  if (existsSync(`${scratch}/work/${path}`)) return `${scratch}/work/${path}`;
  if (!isInput(path, use)) return path;
  input.stoodFor.add(load("path").relative(".", path));
  return inputPath;
}

function redirected(real: (...args: unknown[]) => unknown, name: string): unknown {
  const replacement = (given: unknown, ...rest: unknown[]) => {
    const writes = name === "open" && typeof rest[0] === "string" && /[wa]/.test(rest[0]);
    const use = writes ? "other" : USES[name];
    const file = chosen(given, use);
    // A stream may be given a descriptor in place of a path.
    const isOurs = typeof file === "string" ? file.endsWith("input.txt") || STANDARD_INPUT.test(file) : !file;
    if (use === "read" && isOurs) input.hasBeenRead = true;
    if (name === "copyFile" || name === "rename") rest[0] = chosen(rest[0], "other");
    return real(file, ...rest);
  };
  return Object.defineProperties(replacement, Object.getOwnPropertyDescriptors(real));
}

export function followInputRule(): void {
  for (const name of Object.keys(USES)) {
    for (const [holder, key] of [
      [fs, name],
      [fs, `${name}Sync`],
      [fs.promises, name],
    ] as const) {
      const real = Reflect.get(holder, key);
      if (real) Reflect.set(holder, key, redirected(real, name));
    }
  }
}
