/** Node's modules, as far as solutions use them. */
import * as buffer from "buffer/";
import { EventEmitter } from "events/";
import { assert, isDeepStrictEqual, strict } from "./assert.ts";
import { ask, readInput } from "./bridge.ts";
import { console } from "./console.ts";
import { fs, promises, readText } from "./files.ts";
import { HOME, STAND_INS } from "./host.ts";
import { process } from "./process.ts";
import { format, show } from "./show.ts";
import { standIn } from "./stand-ins.ts";
import { readline, type TextStream } from "./streams.ts";
import { timerPromises, timers } from "./timers.ts";
import { fileURLToPath, pathToFileURL, URL } from "./url.ts";

type AnyFunction = (...args: unknown[]) => unknown;

const served = (names: string) =>
  Object.fromEntries(names.split(" ").map((name) => [name, (...args: unknown[]) => ask(name, ...args)]));

const path = {
  ...served("join resolve relative normalize dirname basename extname isAbsolute parse"),
  sep: "/",
};

const util = {
  format,
  formatWithOptions: (_: unknown, ...items: unknown[]) => format(...items),
  inspect: Object.assign((value: unknown) => show(value), {
    custom: Symbol.for("inspect"),
    defaultOptions: {},
  }),
  isDeepStrictEqual,
  promisify:
    (call: AnyFunction) =>
    (...args: unknown[]) =>
      new Promise((done, fail) =>
        call(...args, (error: unknown, value: unknown) => (error ? fail(error) : done(value))),
      ),
  inherits: (child: AnyFunction, parent: AnyFunction) =>
    Object.setPrototypeOf(child.prototype, parent.prototype),
  deprecate: (call: AnyFunction) => call,
  debuglog: () => () => {},
  styleText: (_: unknown, text: string) => text,
  parseArgs: (config: object) => ask("parseArgs", { args: process.argv.slice(2), ...config }),
  ...served("stripVTControlCharacters"),
  TextDecoder,
  TextEncoder,
};

function createHash(algorithm: string) {
  let text = "";
  const hash = {
    update(data: unknown) {
      text += String(data);
      return hash;
    },
    digest(encoding?: string) {
      const bytes = buffer.Buffer.from(ask<string>("hash", algorithm, text), "hex");
      return encoding ? bytes.toString(encoding) : bytes;
    },
  };
  return hash;
}

export function missing(message: string): never {
  throw Object.assign(new Error(message), { name: "ImportError", code: "MODULE_NOT_FOUND" });
}

export function unavailable(what: string): AnyFunction {
  return function refuse() {
    throw new Error(`${what} is not available in the sandbox`);
  };
}

/** The modules that the sandbox implements, by name. */
const MODULES: Record<string, unknown> = {
  assert,
  "assert/strict": strict,
  buffer,
  console,
  crypto: { createHash },
  events: EventEmitter,
  fs,
  "fs/promises": promises,
  module: { createRequire: () => requireModule },
  os: {
    EOL: "\n",
    homedir: () => HOME,
    tmpdir: () => "/tmp",
    platform: () => "linux",
    release: () => "",
    cpus: () => [],
  },
  path: { ...path, posix: path },
  "path/posix": path,
  perf_hooks: { performance },
  process,
  readline: { ...readline, promises: readline },
  "readline/promises": readline,
  "stream/consumers": { text: async (stream: TextStream) => stream.text() },
  timers,
  "timers/promises": timerPromises,
  tty: { isatty: () => false },
  url: { URL, fileURLToPath, pathToFileURL },
  util,
  worker_threads: { isMainThread: true, Worker: unavailable("a worker thread") },
};

/**
 * Returns a module. Node's other modules can be imported, because editors often add unused imports, but calling
 * anything in them throws.
 */
export function requireModule(specifier: string): unknown {
  if (STAND_INS.test(specifier)) return standIn(specifier, readInput);
  const name = specifier.replace(/^node:/, "");
  if (Object.hasOwn(MODULES, name)) return MODULES[name];
  if (name.endsWith(".json")) return JSON.parse(readText(name));
  if (!ask<boolean>("isBuiltin", specifier))
    missing(`cannot import "${specifier}" by a name made while running`);
  const get = (_: object, key: string | symbol) =>
    typeof key === "symbol" || key === "__esModule" || key === "then"
      ? undefined
      : unavailable(`${name}.${key}`);
  return Object.create(new Proxy({}, { get }));
}
