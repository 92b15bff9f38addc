import { duration, grouped, printable } from "@orecart/messages";
import type { SingleBar } from "cli-progress";
import { onTerminal } from "./print.ts";

export type ProgressBar = { stop(): void };

export type Reading = {
  done: number;
  /** It may be an estimate, and is unset while nothing is known. */
  total?: number;
  /** How many of `done` an earlier run finished. They do not count towards the rate. */
  before?: number;
  /** Whose row is awaited. */
  waitingFor?: string;
};

/** How often the bar is redrawn. It first appears after one such interval. */
const TICK_MS = 200;
/** After this long without a row, the bar says whose it is waiting for. */
const STALL_MS = 1000;
/** With `linewrap` it cuts long lines, instead of changing a terminal mode that a kill would leave behind. */
const BAR = { format: "{bar} {percentage}%  {status}", barsize: 24, clearOnComplete: true, linewrap: true };
/** When this module was loaded, which is taken as the start of the command. */
const LOADED = performance.now();

/** Seconds since the command began. The process may be older, since `npm start` builds in it first. */
export const elapsed = (): number => (performance.now() - LOADED) / 1000;

/** A bar with rate and time left, on a terminal only, and only once the work has lasted a moment. */
export function showProgress(read: () => Reading, enabled = true): ProgressBar {
  if (!enabled || !onTerminal) return { stop() {} };
  const began = performance.now();
  let bar: SingleBar | undefined;
  let stalled = { done: 0, since: began };
  let isStopped = false;
  const timer = setInterval(async () => {
    // Most runs end before the first tick, and need not load the library.
    const library = await import("cli-progress");
    if (isStopped) return;
    const { done, total, before = 0, waitingFor } = read();
    if (done !== stalled.done) stalled = { done, since: performance.now() };
    const isStalled = waitingFor !== undefined && performance.now() - stalled.since > STALL_MS;
    const rate = ((done - before) / (performance.now() - began)) * 1000;
    const left =
      total !== undefined && rate > 0 ? `, ${duration(Math.ceil((total - done) / rate) * 1e9)} left` : "";
    const status = `${grouped(done)} done, ${rate < 10 ? rate.toFixed(1) : grouped(Math.round(rate))}/s${isStalled ? `, waiting for ${printable(waitingFor)}` : left}`;
    const percent = total ? Math.min(100, (100 * done) / total) : 0;
    if (bar) return bar.update(percent, { status });
    bar = new library.SingleBar(BAR, library.Presets.shades_classic);
    bar.start(100, percent, { status });
  }, TICK_MS).unref();
  return {
    stop() {
      isStopped = true;
      clearInterval(timer);
      bar?.stop();
    },
  };
}
