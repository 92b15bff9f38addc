/**
 * Runs in the solution's Node process. It makes reading a missing file give the input, through `fs`, Bun and Deno
 * alike.
 */
import { HOME } from "../../quickjs/guest/host.ts";

/** Node's own `require`, which the bundler must not see. */
declare const load: NodeJS.Require;

const fs: typeof import("node:fs") = load("fs");
const { existsSync, readFileSync } = fs;
const scratch = process.env.HOME as string;
const input = `${scratch}/input.txt`;

/**
 * These paths never stand for the input: the system's files, and settings files, which are missing unless they were
 * handed in.
 */
const NO_INPUT = /^\/(?:dev|etc|proc|sys|usr)\/|\.json$|(?:^|\/)\.\w[^/]*$/;
/** The functions of `fs` that read a file, and so may be given the input. */
const READING = ["readFile", "open", "createReadStream", "access", "exists", "stat", "lstat"];
/** The other functions of `fs` that take a path. Their paths are only mapped into the scratch folder. */
const OTHERS = ["writeFile", "appendFile", "createWriteStream", "mkdir", "readdir", "unlink", "rm"];

function chosen(file: unknown, reads: boolean): unknown {
  if (typeof file !== "string" && !(file instanceof URL)) return file;
  const name: string = typeof file === "string" ? file : load("url").fileURLToPath(file);
  // The bundle believes that it is in HOME, so such paths are mapped to where its files really are.
  const path = `${name}/`.startsWith(`${HOME}/`) ? `${scratch}/work${name.slice(HOME.length)}` : name;
  if (!reads || existsSync(path)) return path;
  return [`${scratch}/work/${path}`].find(existsSync) ?? (NO_INPUT.test(path) ? path : input);
}

export const readInput = (): string => readFileSync(input, "utf8");

export function serveInputByAnyName(): void {
  for (const name of [...READING, ...OTHERS]) {
    for (const [holder, key] of [
      [fs, name],
      [fs, `${name}Sync`],
      [fs.promises, name],
    ] as const) {
      const real = Reflect.get(holder, key);
      if (!real) continue;
      const redirected = (file: unknown, ...rest: unknown[]) => {
        const writes = name === "open" && typeof rest[0] === "string" && /[wa]/.test(rest[0]);
        return real(chosen(file, READING.includes(name) && !writes), ...rest);
      };
      Reflect.set(holder, key, Object.defineProperties(redirected, Object.getOwnPropertyDescriptors(real)));
    }
  }
}

const readText = (file: string) => fs.readFileSync(file, "utf8");
const blobOf = (file: string) =>
  Object.assign(new Blob([fs.readFileSync(file)]), {
    json: async () => JSON.parse(readText(file)),
    exists: async () => true,
  });

export const otherRuntimes = (): { Bun: object; Deno: object } => ({
  Bun: {
    file: blobOf,
    write: fs.promises.writeFile,
    stdin: { text: async () => readInput(), stream: () => blobOf(input).stream() },
    argv: process.argv,
    env: process.env,
    nanoseconds: () => performance.now() * 1e6,
  },
  Deno: {
    readTextFile: async (file: string) => readText(file),
    readTextFileSync: readText,
    readFile: fs.promises.readFile,
    readFileSync: fs.readFileSync,
    get stdin() {
      return { readable: blobOf(input).stream() };
    },
    args: process.argv.slice(2),
    env: { get: (name: string) => process.env[name] },
    cwd: process.cwd,
    exit: process.exit,
    test() {},
    bench() {},
  },
});
