/** Node's modules, as far as solutions use them. */
import * as buffer from "buffer/";
import { EventEmitter } from "events/";
import { HOME, UNAVAILABLE } from "../../javascript/host.ts";
import { format, show } from "../../javascript/show.ts";
import { timerPromises, timers } from "../../javascript/timers.ts";
import { assert, isDeepStrictEqual, strict } from "./assert.ts";
import { ask, state } from "./bridge.ts";
import { console } from "./console.ts";
import { fs, promises } from "./files.ts";
import { process } from "./process.ts";
import { readline, type TextStream } from "./streams.ts";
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

/** Returns a function that throws. The error's name tells the host that a real Node would not have. */
export function unavailable(what: string): AnyFunction {
  return function refuse() {
    throw Object.assign(new Error(`${what} is not available in the sandbox`), { name: UNAVAILABLE });
  };
}

/** An object that has every method, each of which is unavailable. */
function unavailableObject(name: string): object {
  const get = (_: object, key: string | symbol) =>
    typeof key === "symbol" || key === "__esModule" || key === "then"
      ? undefined
      : unavailable(`${name}.${key}`);
  return Object.create(new Proxy({}, { get }));
}

/** QuickJS has no `Intl`. Its objects can be made, since many are made only for a message that is never printed. */
export const intl = new Proxy(
  {},
  {
    get: (_, name) =>
      function construct() {
        return unavailableObject(`Intl.${String(name)}`);
      },
  },
);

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
  module: { createRequire: () => state.run?.require },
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
 * Returns one of Node's modules. The other modules can be imported, because editors often add unused imports, but calling
 * anything in them throws.
 */
export function builtInModule(specifier: string): unknown {
  const name = specifier.replace(/^node:/, "");
  if (Object.hasOwn(MODULES, name)) return MODULES[name];
  return ask<boolean>("isBuiltin", specifier) ? unavailableObject(name) : undefined;
}
