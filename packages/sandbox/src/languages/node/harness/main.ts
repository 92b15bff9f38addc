/**
 * Serves a JavaScript solution's cases in one Node. The bundle is compiled once, and each case calls it anew, so its
 * own variables start afresh. What it shares with the next case is put back as it was. If that cannot be done, the
 * process ends, and the judge starts another.
 */
import { type Body, EXITED, IMPORT_ERROR } from "../../../javascript/host.ts";
import { show } from "../../../javascript/show.ts";
import { type About, SolutionRun } from "../../../javascript/solution-run.ts";
import { clearTimers } from "../../../javascript/timers.ts";
import type { HarnessReply, HarnessStart } from "../../../native/sessions.ts";
import type { Call } from "../../../runtime.ts";
import { fs, load, scratch } from "./built-ins.ts";
import { nextRequest, noteQuickCall, quit, reply, writeAll } from "./channel.ts";
import { followInputRule, input, realPathOf } from "./files.ts";
import { DELAYS, Modules } from "./modules.ts";
import { Pristine } from "./pristine.ts";
import { installStreams } from "./streams.ts";

/** After a case, Node's loop may turn this often to finish what was begun, such as closing a file. */
const DRAINING_TURNS = 200;

/** A batch makes no more calls after this long. The judge begins to count time only then, so each call has its whole limit. */
const BATCH_MS = 25;

const about: About = JSON.parse(process.argv[2]);
const source = fs.readFileSync(`${scratch}/solution.js`, "utf8");
const folder = process.cwd();
const { setImmediate } = globalThis;
const { chdir } = process;
const now = performance.now.bind(performance);
const { readdirSync } = fs;
const pristine = new Pristine();
const modules = new Modules(pristine);
const platform = {
  builtIn: modules.builtIn,
  readInput: input.read,
  readStdin: input.readStdin,
  hasRead: () => input.hasBeenRead,
};

let body: Body | undefined;
let run: SolutionRun;
let start: HarnessStart;
/** The characters that may still be printed for this request. */
let room = 0;
/** Returns the reply to the request that is being served. It is unset once that has been sent. */
let outcome: (() => HarnessReply) | undefined;
/** Ends the wait for Node to be idle. */
let wake = () => {};

function mayPrint(length: number): boolean {
  const isWanted = room >= 0 && outcome !== undefined && !run.hasEnded;
  room -= length;
  return isWanted;
}

function sendOutcome(): void {
  if (!outcome) return;
  let fields: HarnessReply;
  try {
    fields = outcome();
  } catch (error) {
    fields = { error: describe(error) };
  }
  outcome = undefined;
  reply({
    ...fields,
    paths: [...input.stoodFor],
    hasRead: input.hasBeenRead || (modules.areSelfContained ? false : undefined),
  });
  wake();
}

function describe(thrown: unknown): HarnessReply["error"] {
  if (!(thrown instanceof Error)) return { message: `threw ${show(thrown)}`, frames: [] };
  const { name, message, stack, code } = thrown as NodeJS.ErrnoException;
  const places = String(stack).matchAll(/\bsolution:(\d+):(\d+)/g);
  // A question that is asked at the end of the input throws, or is never answered.
  const hasAsked = code === "ERR_USE_AFTER_CLOSE" || (run.isPending && input.hasBeenRead);
  return {
    message: name === IMPORT_ERROR || name === EXITED ? message : String(thrown),
    frames: [...places].map(([, line, column]) => ["", Number(line), Number(column)]),
    isCompiling: name === IMPORT_ERROR || body === undefined,
    excuse: hasAsked ? "question" : undefined,
    isExit: name === EXITED,
  };
}

/** Runs `task` and all that it starts. `result` then gives the reply. */
async function serve(task: () => void, result: () => HarnessReply): Promise<void> {
  room = start.room ?? Infinity;
  outcome = result;
  task();
  while (!run.isDone) {
    await new Promise<void>((resolve) => {
      wake = resolve;
      // Node says again that it is idle only if its loop has had something to do.
      setImmediate(() => {});
    });
    if (!run.next()) break;
  }
}

/** Makes calls until one needs a reply of its own. See `HarnessRequest`. */
async function serveCalls(calls: readonly Call[]): Promise<void> {
  const result = () => ({ returned: run.returned() });
  const first = now();
  for (const [index, call] of calls.entries()) {
    const began = now();
    await serve(() => run.call(call), result);
    const ended = now();
    const isQuiet = room === (start.room ?? Infinity);
    if (!outcome || !isQuiet || index === calls.length - 1 || ended - first > BATCH_MS) break;
    try {
      noteQuickCall({ ...result(), seconds: (ended - began) / 1000 });
    } catch {
      break;
    }
  }
  sendOutcome();
}

function begin(): void {
  input.rewind();
  installStreams({
    joinsErrors: about.declared !== undefined,
    asksQuestions: source.includes(".question("),
    mayPrint,
  });
  run.start((host) => {
    body ??= load("vm").runInThisContext(source, "solution") as Body;
    return body(host);
  }, start.args);
}

/** Returns whether the process is as it was before the case. */
async function cleanUp(openFiles: number): Promise<boolean> {
  if (!modules.areSelfContained) return false;
  for (let turn = 0; turn === 0 || process.getActiveResourcesInfo().length > 0; turn++) {
    if (turn === DRAINING_TURNS) return false;
    await new Promise(setImmediate);
  }
  clearTimers();
  performance.clearMarks();
  performance.clearMeasures();
  chdir(folder);
  process.exitCode = undefined;
  return pristine.restore() && countOpenFiles() === openFiles;
}

const countOpenFiles = () => readdirSync("/proc/self/fd").length;

function takeOverProcess(): void {
  followInputRule();
  Object.assign(globalThis, DELAYS);
  process.chdir = (path) => chdir(realPathOf(path));
  // The reply is sent at once, in case the solution catches the error and never returns.
  process.exit = (code) => run.exit(code ?? process.exitCode, sendOutcome);
  process.on("beforeExit", () => wake());
  const failUnlessHandled = (event: "uncaughtException" | "unhandledRejection") => (error: unknown) => {
    if (process.listenerCount(event) > 1 || (event === "unhandledRejection" && !start.isMain)) return;
    run.fail(error);
    wake();
  };
  process.on("uncaughtException", failUnlessHandled("uncaughtException"));
  process.on("unhandledRejection", failUnlessHandled("unhandledRejection"));
}

async function serveCases(): Promise<void> {
  takeOverProcess();
  // These are reached only through getters, or through an instance.
  const hidden = [process, Buffer, performance, [].values(), new Map().keys(), new Set().keys()];
  for (const root of [globalThis, ...hidden]) pristine.save(root);
  const openFiles = countOpenFiles();
  reply({});
  for (;;) {
    const request = nextRequest();
    if ("start" in request) {
      start = request.start;
      run = new SolutionRun(platform, about, start.isMain);
      await serve(begin, () => ({ functions: run.started() }));
      sendOutcome();
    } else if ("call" in request) {
      await serveCalls([request.call, ...(request.later ?? [])]);
    } else if (await cleanUp(openFiles)) reply({ isOver: true });
    else quit();
  }
}

serveCases().catch((error) => {
  writeAll(2, String(error));
  quit(1);
});
