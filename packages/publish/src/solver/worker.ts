/** Loads the solver's code once, and calls its function for each request. */
import { findEntryFunction, HOST, type Loaded } from "@orecart/loader/guest";
import type { Call } from "@orecart/sandbox";
import {
  clearTimers,
  consoleOf,
  fireNextTimer,
  plain,
  show,
  timers,
  whole,
} from "@orecart/sandbox/javascript";
import type { FromSolver, Reply, Script, ToSolver } from "../messages.ts";
import { describeThrown, SOURCE_NAME } from "./thrown.ts";

const NO_IMPORTS = "a solution on this page cannot import anything";

const { close, eval: evaluate, MessageChannel } = globalThis;
let send: (message: FromSolver) => void;
/** The characters that may be printed for each request, and those that still may for this one. */
const room = { most: 0, left: 0 };
let solve: ((...args: unknown[]) => unknown) | undefined;

/** What is printed is sent at once, so that it is known even if the call never ends. */
function print(text: string): void {
  send({ printed: text.slice(0, room.left + 1) });
  room.left -= text.length;
}

async function load({ code, isModule, entry }: Script): Promise<Reply> {
  const loaded: Loaded = { exported: {}, declared: {} };
  const declare = (read: () => unknown) => Object.assign(loaded.declared, { [entry]: read });
  const module = { exports: {} };
  const require = (name: string) => {
    throw new Error(`${NO_IMPORTS}, and so not ${name}`);
  };
  Object.assign(globalThis, { [HOST]: { declare }, module, exports: module.exports, require });
  const named = `\n//# sourceURL=${SOURCE_NAME}`;
  let thrown: Reply["thrown"];
  try {
    if (isModule)
      loaded.exported = await settled(import(`data:text/javascript,${encodeURIComponent(code + named)}`));
    else await settled(evaluate(`(async function () {${code}\n})${named}`).call(module.exports));
  } catch (error) {
    const hasStarted = entry in loaded.declared;
    thrown = { ...describeThrown(error), isSyntax: !hasStarted };
    if (!hasStarted && !(error instanceof SyntaxError)) thrown.message = NO_IMPORTS;
  }
  solve = findEntryFunction({ ...loaded, exported: { default: module.exports, ...loaded.exported } }, [
    entry,
  ])?.call;
  return { isOffered: solve !== undefined, thrown };
}

async function call({ args, isWhole }: Call): Promise<Reply> {
  clearTimers();
  try {
    const value = await settled(solve?.(...args));
    return { returned: { value: isWhole ? whole(value) : plain(value), shown: show(value) } };
  } catch (error) {
    return { thrown: describeThrown(error) };
  }
}

/** Waits for a promise, and fires the solution's timers without waiting for them, as the judge does. */
async function settled<T>(result: T | Promise<T>): Promise<T> {
  if (!(result instanceof Promise)) return result;
  const { port1, port2 } = new MessageChannel();
  const failure = new Promise<never>((_, reject) => {
    port1.onmessage = () => {
      try {
        fireNextTimer();
        port2.postMessage(undefined);
      } catch (error) {
        reject(error);
      }
    };
  });
  port2.postMessage(undefined);
  return Promise.race([result, failure]).finally(() => port1.close());
}

function serve({ ports: [port] }: MessageEvent): void {
  send = port.postMessage.bind(port);
  const console = consoleOf({ print, printError: print, hasRoom: () => room.left >= 0 });
  const stdout = { write: (text: unknown) => room.left >= 0 && print(String(text)) };
  const process = { stdout, stderr: stdout, argv: [], env: {} };
  Object.assign(globalThis, timers, { console, process, postMessage: undefined });
  port.onmessage = async ({ data }: MessageEvent<ToSolver>) => {
    if ("close" in data) return close();
    if ("room" in data) room.most = data.room;
    room.left = room.most;
    send(await ("script" in data ? load(data.script) : call(data.call)));
  };
  send({ isReady: true });
}

addEventListener("message", serve, { once: true });
