/** Node's modules as a solution gets them. */
import { advanceTimers, timerPromises, timers } from "../../../javascript/timers.ts";
import { load } from "./built-ins.ts";
import type { Pristine } from "./pristine.ts";

const { isBuiltin }: typeof import("node:module") = load("module");
const { setInterval } = globalThis;

/** These start nothing that could go on unseen after a case, as a thread, a socket or a hook can. */
const SELF_CONTAINED = new Set([
  ...["assert", "buffer", "constants", "crypto", "events", "fs", "os", "path", "perf_hooks", "process"],
  ...["querystring", "readline", "stream", "string_decoder", "tty", "url", "util", "zlib"],
]);

/** How often timers are looked at while a solution waits for a thread or a process. */
const TIMER_STEP_MS = 5;

const { setImmediate: _, clearImmediate: __, ...delays } = timers;
/** The timers that wait. `setImmediate` stays Node's own. */
export const DELAYS = delays;

export class Modules {
  /** False once a solution has loaded a module that is not self-contained. The process then serves no other case. */
  areSelfContained = true;

  constructor(private readonly pristine: Pristine) {}

  readonly builtIn = (specifier: string): unknown => {
    if (!isBuiltin(specifier)) return undefined;
    const name = specifier.replace(/^node:/, "");
    if (name === "console") return console;
    if (name === "module") return { ...load(name), createRequire: () => globalThis.require };
    if (name === "timers") return { ...load(name), ...DELAYS };
    if (name === "timers/promises") return { ...load(name), setTimeout: timerPromises.setTimeout };
    const module = load(specifier);
    if (SELF_CONTAINED.has(name.split("/")[0])) this.pristine.save(module);
    else if (this.areSelfContained) {
      this.areSelfContained = false;
      // Node may now never be idle, so time cannot be left to jump ahead.
      setInterval(advanceTimers, TIMER_STEP_MS, TIMER_STEP_MS).unref();
    }
    return module;
  };
}
