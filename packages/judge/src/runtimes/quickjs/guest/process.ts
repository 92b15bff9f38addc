import { Buffer } from "buffer/";
import { EventEmitter } from "events/";
import { readInput, state } from "./bridge.ts";
import { fs, readText } from "./files.ts";
import { HOME } from "./host.ts";
import { stderr, stdout, TextStream } from "./streams.ts";

export const process = Object.assign(new EventEmitter(), {
  argv: ["node"],
  execArgv: [],
  execPath: "node",
  env: {} as Record<string, string>,
  platform: "linux",
  version: "v20.19.0",
  versions: { node: "20.19.0" },
  exitCode: undefined as number | undefined,
  stdin: new TextStream(readInput),
  stdout,
  stderr,
  cwd: () => HOME,
  chdir() {},
  emitWarning() {},
  uptime: () => 0,
  hrtime: Object.assign(() => [0, 0], { bigint: () => 0n }),
  cpuUsage: () => ({ user: 0, system: 0 }),
  memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
  nextTick: (task: (...args: unknown[]) => void, ...args: unknown[]) => queueMicrotask(() => task(...args)),
  /**
   * The exit code is recorded first, so that nothing more is printed or run even if the solution catches the error.
   */
  exit(code?: number): never {
    state.exitCode ??= Number(code ?? process.exitCode ?? 0);
    throw new Error("process.exit was called");
  },
});

const bunFile = (read: () => string) => ({
  text: async () => read(),
  json: async () => JSON.parse(read()),
  bytes: async () => Buffer.from(read()),
  arrayBuffer: async () => Buffer.from(read()).buffer,
  stream: () => new TextStream(read),
  exists: async () => true,
});

export const Bun = {
  file: (name: unknown) => bunFile(() => readText(name)),
  write: async () => 0,
  stdin: bunFile(readInput),
  argv: process.argv,
  env: process.env,
  nanoseconds: () => 0,
};

export const Deno = {
  readTextFile: async (name: unknown) => readText(name),
  readTextFileSync: readText,
  readFile: async (name: unknown) => Buffer.from(readText(name)),
  readFileSync: (name: unknown) => Buffer.from(readText(name)),
  existsSync: fs.existsSync,
  stdin: { readable: process.stdin },
  get args() {
    return process.argv.slice(2);
  },
  env: { get: (name: string) => process.env[name] },
  cwd: process.cwd,
  exit: process.exit,
  test() {},
  bench() {},
};
