/**
 * What runs inside the sandbox before a solution does: a small Node, in memory. A solution can tamper with all of it
 * and gain nothing, since the host counts the work, caps the output and compares the answers.
 */
import { Buffer } from "buffer/";
import type { Body } from "../../javascript/host.ts";
import { type About, type Platform, SolutionRun } from "../../javascript/solution-run.ts";
import { timers } from "../../javascript/timers.ts";
import type { Setup } from "../../runtime.ts";
import { ask, readInput, readStdin, state } from "./bridge.ts";
import { console } from "./console.ts";
import { builtInModule, intl } from "./modules.ts";
import { process } from "./process.ts";
import { chargeForScans } from "./scans.ts";
import { URL } from "./url.ts";

const { parse, stringify } = JSON;

const platform: Platform = {
  builtIn: builtInModule,
  readInput,
  readStdin,
  hasRead: () => state.hasRead,
  skip: (milliseconds) => ask("skip", milliseconds),
};

let body: Body;
let about: About;
let run: SolutionRun;
/** The reasons of the rejected promises that have no handler yet. */
const rejections = new Map<unknown, unknown>();

function makeRoom(): void {
  state.room = state.setup.readsOutput ? Infinity : state.setup.output;
}

const guest = {
  define(compiled: Body, json: string) {
    [body, about] = [compiled, parse(json)];
  },
  start(json: string) {
    const setup: Setup = parse(json);
    run = new SolutionRun(platform, about, setup.isMain);
    Object.assign(state, { setup, run });
    makeRoom();
    run.start(body, setup.args);
  },
  started() {
    if (state.setup.isMain) for (const reason of rejections.values()) run.fail(reason);
    return stringify({ functions: run.started(), hasRead: state.hasRead });
  },
  call(json: string) {
    makeRoom();
    run.call(parse(json));
  },
  returned: () => stringify({ returned: run.returned(), hasRead: state.hasRead }),
  next: () => run.next(),
  rejected(promise: unknown, reason: unknown, isHandled: boolean) {
    if (isHandled) rejections.delete(promise);
    else rejections.set(promise, reason);
  },
};

function fetch(): never {
  throw new Error("the network is not available in the sandbox");
}

chargeForScans();
Object.assign(globalThis, timers, {
  global: globalThis,
  console,
  process,
  Buffer,
  URL,
  Intl: intl,
  fetch,
  guest,
});
