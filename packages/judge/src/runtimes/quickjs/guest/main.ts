/**
 * What runs inside the sandbox before a solution does: a small Node, in memory. A solution can tamper with all of it
 * and gain nothing, since the host counts the work, caps the output and compares the answers.
 */
import { Buffer } from "buffer/";
import type { Call, Setup } from "../../runtime.ts";
import { ask, readInput, state } from "./bridge.ts";
import { console } from "./console.ts";
import { offeredBy } from "./entry-function.ts";
import { HOME, type Host } from "./host.ts";
import { missing, requireModule, unavailable } from "./modules.ts";
import { Bun, Deno, process } from "./process.ts";
import { chargeForScans } from "./scans.ts";
import { plain, show } from "./show.ts";
import { inputModule, TEST_GLOBALS } from "./stand-ins.ts";
import { fireNextTimer, timers } from "./timers.ts";
import { URL } from "./url.ts";

const { parse, stringify } = JSON;
let getDeclared: (() => unknown) | undefined;

const host: Host = {
  require: requireModule,
  missing,
  input: () => inputModule(readInput()),
  meta(path, isEntry) {
    const dir = ask("dirname", path);
    const resolve = (name: string) => `file://${ask("resolve", dir, name)}`;
    const main = isEntry && state.setup.isMain;
    return {
      url: `file://${path}`,
      filename: path,
      path,
      dirname: dir,
      dir,
      main,
      resolve,
      env: process.env,
    };
  },
  declare(get) {
    getDeclared = get;
  },
  set constant(_: unknown) {
    throw new TypeError("a constant was assigned to");
  },
  exported: {},
};

let body: (host: Host) => Promise<void>;
let about: { path: string; declared?: string };
let functions: ReturnType<typeof offeredBy> = [];
/** Returns the result of the start or of the last call, or throws its error. */
let outcome: () => unknown;
const rejections = new Map<unknown, unknown>();

function follow(promise: unknown, never: string): void {
  outcome = () => {
    throw new Error(never);
  };
  Promise.resolve(promise).then(
    (value) => {
      outcome = () => value;
    },
    (error) => {
      outcome = () => {
        throw error;
      };
    },
  );
}

function makeRoom(): void {
  state.room = state.setup.readsOutput ? Infinity : state.setup.output;
}

function result(): unknown {
  if (state.exitCode === undefined && state.setup.readsOutput)
    for (const reason of rejections.values()) throw reason;
  const value = state.exitCode === undefined ? outcome() : undefined;
  if (state.exitCode) throw `the exit code ${state.exitCode}`;
  return value;
}

const guest = {
  define(compiled: typeof body, json: string) {
    [body, about] = [compiled, parse(json)];
  },
  start(json: string) {
    const setup: Setup = parse(json);
    state.setup = setup;
    process.argv.push(setup.isMain ? about.path : `${HOME}/judge`, ...setup.args);
    makeRoom();
    follow(body(host), "an await at the top level never finished");
  },
  started() {
    if (state.exitCode === undefined) process.emit("exit", 0);
    result();
    state.exitCode = undefined;
    functions = offeredBy(host.exported, about.declared, getDeclared);
    return stringify({
      functions: functions.map(({ name, arity }) => ({ name, arity })),
      hasRead: state.hasRead,
    });
  },
  call(json: string) {
    const call: Call = parse(json);
    makeRoom();
    const value = functions.find(({ name }) => name === call.name)?.call(call);
    if (call.awaits) follow(value, "its promise was never settled");
    else outcome = () => value;
  },
  returned() {
    const value = result();
    return stringify({ returned: { value: plain(value), shown: show(value) }, hasRead: state.hasRead });
  },
  next: () => state.exitCode === undefined && fireNextTimer(),
  hasExited: () => state.exitCode !== undefined,
  rejected(promise: unknown, reason: unknown, isHandled: boolean) {
    if (isHandled) rejections.delete(promise);
    else rejections.set(promise, reason);
  },
};

chargeForScans();
Object.assign(globalThis, TEST_GLOBALS, timers, { console, process, Buffer, URL, Bun, Deno, guest });
Object.assign(globalThis, {
  global: globalThis,
  self: globalThis,
  require: requireModule,
  fetch: unavailable("the network"),
});
Object.assign(globalThis, { __dirname: HOME, __filename: `${HOME}/index.js` });
