import { createContext, Script } from "node:vm";

export class BackstopError extends Error {}

// node:vm is no security boundary and runs no learner's code here. Only its watchdog is wanted, which is the one
// way to stop WebAssembly in the middle of a built-in without losing the thread.
const context = createContext({ task: undefined });
const script = new Script("task()");

/** Runs `task`, or throws `BackstopError` when the wall clock has advanced by `seconds`. */
export function withBackstop<T>(seconds: number, task: () => T): T {
  context.task = task;
  try {
    return script.runInContext(context, { timeout: Math.ceil(seconds * 1000), displayErrors: false });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new BackstopError() : error;
  } finally {
    context.task = undefined;
  }
}
