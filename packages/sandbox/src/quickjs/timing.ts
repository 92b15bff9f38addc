/** The two clocks behind the time limits: a watchdog on the wall clock, and the processor time of this thread. */

import { existsSync, readFileSync } from "node:fs";
import { createContext, Script } from "node:vm";

export class WatchdogError extends Error {}

// node:vm is no security boundary and runs no learner's code here. Only its watchdog is wanted, which is the one
// way to stop WebAssembly in the middle of a built-in without losing the thread.
const context = createContext({ task: undefined });
const script = new Script("task()");

/** Runs `task`, or throws `WatchdogError` when the wall clock has advanced by `seconds`. */
export function withWatchdog<T>(seconds: number, task: () => T): T {
  context.task = task;
  try {
    return script.runInContext(context, { timeout: Math.ceil(seconds * 1000), displayErrors: false });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new WatchdogError() : error;
  } finally {
    context.task = undefined;
  }
}

/** Where Linux reports the current thread's processor time. */
const STAT = "/proc/thread-self/stat";
const { threadCpuUsage } = process as { threadCpuUsage?: () => NodeJS.CpuUsage };

/** Whether a thread's processor time can be measured here. */
export const HAS_PROCESSOR_TIME = threadCpuUsage !== undefined || existsSync(STAT);

/**
 * Returns the seconds of processor time that this thread has used. Before Node 22.19 only Linux reports that, and
 * other systems get the wall clock.
 */
export function processorTime(): number {
  if (threadCpuUsage) {
    const { user, system } = threadCpuUsage();
    return (user + system) / 1e6;
  }
  if (!HAS_PROCESSOR_TIME) return performance.now() / 1000;
  // The user and system times are the 12th and 13th fields after the name, in hundredths of a second.
  const [user, system] = readFileSync(STAT, "latin1")
    .replace(/^.*\) /s, "")
    .split(" ")
    .slice(11);
  return (Number(user) + Number(system)) / 100;
}
