/**
 * A file system in memory. It holds the learner's own files and those that the solution writes, and any other file
 * follows the input rule.
 */
import { Buffer } from "buffer/";
import { compileInputRule, INPUT_RULE, STANDARD_INPUT, type Use } from "../../input-rule.ts";
import { timers } from "../../javascript/timers.ts";
import { ask, print, printError, readInput, readStdin } from "./bridge.ts";
import { Lines, stdout, TextStream } from "./streams.ts";
import { fileURLToPath, URL } from "./url.ts";

type Options = string | { encoding?: string } | undefined;

const rule = compileInputRule(INPUT_RULE);
const written = new Map<string, string>();
const opened: unknown[] = [0, 1, 2];

function pathOf(name: unknown): string {
  if (typeof name === "number" && name > 2) return pathOf(opened[name]);
  return name instanceof URL ? fileURLToPath(name) : ask("resolve", String(name));
}

const encodingOf = (options: Options) => (typeof options === "string" ? options : options?.encoding);

/** Returns a file's text, null if the file stands for the input, or undefined if it is missing. */
function find(name: unknown, use: Use = "read"): string | null | undefined {
  const path = name === 0 ? "/dev/stdin" : pathOf(name);
  if (STANDARD_INPUT.test(path)) return use === "read" ? readStdin() : null;
  return written.get(path) ?? ask<string | undefined>("own", path) ?? (rule(path, use) ? null : undefined);
}

export function readText(name: unknown): string {
  const text = find(name);
  if (text !== undefined) return text ?? readInput();
  throw Object.assign(new Error(`ENOENT: no such file or directory, open '${name}'`), { code: "ENOENT" });
}

function write(name: unknown, data: unknown, before = ""): void {
  if (name === 1 || name === "/dev/stdout") print(String(data));
  else if (name === 2 || name === "/dev/stderr") printError(String(data));
  else written.set(pathOf(name), before + String(data));
}

const positions = new Map<number, number>();

const calls = {
  readFile(name: unknown, options?: Options) {
    const [text, encoding] = [readText(name), encodingOf(options)];
    if (encoding && /^(?:utf-?8|ascii|latin1)$/i.test(encoding)) return text;
    return encoding ? Buffer.from(text).toString(encoding) : Buffer.from(text);
  },
  writeFile: (name: unknown, data: unknown) => write(name, data),
  appendFile: (name: unknown, data: unknown) => write(name, data, written.get(pathOf(name))),
  write: (name: unknown, data: unknown) => write(name, data, written.get(pathOf(name))),
  read(file: number, into: Uint8Array, offset = 0, length = into.length - offset) {
    const from = positions.get(file) ?? 0;
    const count = Buffer.from(readText(file)).subarray(from, from + length);
    into.set(count, offset);
    positions.set(file, from + count.length);
    return count.length;
  },
  stat(name: unknown) {
    const size = readText(name).length;
    return { size, isFile: () => true, isDirectory: () => false, isSymbolicLink: () => false };
  },
  lstat: (name: unknown): unknown => calls.stat(name),
  access: (name: unknown) => void readText(name),
  realpath: pathOf,
  readdir: (name: unknown) => ask<string[]>("list", pathOf(name)),
  open: (name: unknown) => opened.push(name) - 1,
  close() {},
  mkdir() {},
  unlink: (name: unknown) => void written.delete(pathOf(name)),
};

type AnyFunction = (...args: unknown[]) => unknown;
const inStyle = (style: (name: string, call: AnyFunction) => [string, unknown]) =>
  Object.fromEntries(Object.entries(calls).map(([name, call]) => style(name, call as AnyFunction)));

const createReadStream = (name: unknown, options?: Options) =>
  new TextStream(() => readText(name), encodingOf(options));
const constants = { F_OK: 0, R_OK: 4, W_OK: 2 };

export const promises = {
  ...inStyle((name, call) => [name, async (...args: unknown[]) => call(...args)]),
  constants,
  open: async (name: unknown) => ({
    readFile: async (options?: Options) => calls.readFile(name, options),
    readLines: () => new Lines(createReadStream(name)),
    createReadStream: (options?: Options) => createReadStream(name, options),
    writeFile: async (data: unknown) => write(name, data),
    close: async () => {},
  }),
};

function withCallback(call: AnyFunction) {
  return (...args: unknown[]) => {
    const done = args.pop() as AnyFunction;
    timers.setImmediate(() => {
      let result: unknown[];
      try {
        result = [null, call(...args)];
      } catch (error) {
        result = [error];
      }
      done(...result);
    });
  };
}

export const fs = {
  ...inStyle((name, call) => [`${name}Sync`, call]),
  ...inStyle((name, call) => [name, withCallback(call)]),
  existsSync: (name: unknown) => find(name, "look") !== undefined,
  createReadStream,
  createWriteStream: (name: unknown) =>
    Object.assign(Object.create(stdout), { write: calls.write.bind(null, name) }),
  constants,
  promises,
};
