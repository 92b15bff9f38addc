/**
 * Runs a bundle as a script, or loads it and serves calls, as its first argument says. It answers with a
 * `HarnessReply`.
 */

import { offeredBy } from "../../quickjs/guest/entry-function.ts";
import { HOME, type Host, STAND_INS } from "../../quickjs/guest/host.ts";
import { plain, show } from "../../quickjs/guest/show.ts";
import { inputModule, standIn, TEST_GLOBALS } from "../../quickjs/guest/stand-ins.ts";
import type { Call } from "../../runtime.ts";
import type { HarnessReply } from "../sessions.ts";
import { otherRuntimes, readInput, serveInputByAnyName } from "./node-files.ts";

declare const load: NodeJS.Require;

const { readFileSync, readSync, writeSync }: typeof import("node:fs") = load("fs");
const { dirname, resolve }: typeof import("node:path") = load("path");
const { parse, stringify } = JSON;
const exit = process.exit.bind(process);
const [about, ...args] = process.argv.splice(1).slice(1);
const { path, declared, isMain } = parse(about) as { path: string; declared?: string; isMain: boolean };
process.argv.push(isMain ? path : `${HOME}/judge`, ...args);

function print(bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length; ) done += writeSync(1, bytes, done);
}

const reply = (fields: HarnessReply) => print(Buffer.from(`\0${stringify(fields)}\0orecart\0`));

function report(thrown: unknown): void {
  const error = thrown instanceof Error ? thrown : undefined;
  const places = String(error?.stack).matchAll(/\bsolution:(\d+):(\d+)/g);
  const frames = [...places].map(([, line, column]): [string, number, number] => ["", +line, +column]);
  const isCompiling = error?.name === "ImportError";
  const message = isCompiling ? error.message : error ? String(error) : `threw ${show(thrown)}`;
  reply({ error: { message, isCompiling, frames } });
}

function requireModule(name: string): unknown {
  if (STAND_INS.test(name)) return standIn(name, readInput);
  return name.endsWith(".json") ? parse(load("fs").readFileSync(name, "utf8")) : load(name);
}

let getDeclared: (() => unknown) | undefined;
const host: Host = {
  require: requireModule,
  missing(message) {
    throw Object.assign(new Error(message), { name: "ImportError", code: "MODULE_NOT_FOUND" });
  },
  input: () => inputModule(readInput()),
  meta(path, isEntry) {
    const dir = dirname(path);
    const places = { url: `file://${path}`, filename: path, path, dirname: dir, dir };
    return {
      ...places,
      main: isEntry && isMain,
      resolve: (name: string) => `file://${resolve(dir, name)}`,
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

/** Waits until Node has nothing left to do, and returns the promise's value. */
async function whenIdle(promise: unknown): Promise<unknown> {
  const rest = new Promise((done) => process.once("beforeExit", done));
  setImmediate(() => {});
  const never = rest.then(() => Promise.reject(new Error("its promise was never settled")));
  const value = await Promise.race([promise, never]);
  await rest;
  return value;
}

/** Reads one call. The judge sends a line and then waits for the reply, so nothing follows the newline. */
function nextCall(): Call {
  const chunks: Buffer[] = [];
  while (chunks.at(-1)?.at(-1) !== 10) {
    const chunk = Buffer.allocUnsafe(4096);
    chunks.push(chunk.subarray(0, readSync(3, chunk) || exit()));
  }
  return parse(Buffer.concat(chunks).toString());
}

function offer() {
  const functions = offeredBy(host.exported, declared, getDeclared);
  reply({ functions: functions.map(({ name, arity }) => ({ name, arity })) });
  return functions;
}

async function serve(loading: Promise<void>): Promise<void> {
  await whenIdle(loading.catch((error) => error === ENDED || Promise.reject(error)));
  const functions = offer();
  for (;;) {
    const call = nextCall();
    try {
      const result = functions.find(({ name }) => name === call.name)?.call(call);
      const value = call.awaits ? await whenIdle(result) : result;
      reply({ returned: { value: plain(value), shown: show(value) } });
    } catch (error) {
      report(error);
    }
  }
}

/** Thrown in place of `process.exit(0)`, because a file that ends that way may still have functions to call. */
const ENDED = new Error("process.exit was called");

function start(): Promise<unknown> {
  // Node's own stream buffers output, which could then arrive after a reply or not at all.
  const write = (chunk: Buffer, _: string, done: () => void) => {
    print(chunk);
    done();
  };
  Object.defineProperty(process, "stdout", { value: new (load("stream").Writable)({ write }) });
  // The puzzle's function returns its answer, so all that it logs may be shown to the learner.
  if (declared !== undefined) console.error = console.warn = console.log;
  const source = readFileSync(`${process.env.HOME}/solution.js`, "utf8");
  serveInputByAnyName();
  const places = { __dirname: HOME, __filename: path, self: globalThis };
  Object.assign(globalThis, TEST_GLOBALS, otherRuntimes(), places, { require: requireModule });
  if (!isMain) {
    process.on("unhandledRejection", () => {});
    process.exit = (code) => {
      throw code ? new Error(`ended with the exit code ${code}`) : ENDED;
    };
  }
  const loading = load("vm").runInThisContext(source, "solution")(host);
  if (!isMain) return serve(loading);
  // This listener is added last, so that whatever the solution prints on exit comes before the reply.
  return loading.then(() => process.on("exit", (code) => code === 0 && offer()));
}

function fail(error: unknown): void {
  report(error);
  exit(1);
}
process.on("uncaughtException", fail);
start().catch(fail);
