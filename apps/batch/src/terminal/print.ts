/** The terminal. Everything for people goes to standard error, through `say`. */
import { writeSync } from "node:fs";
import { constants } from "node:os";
import { isatty } from "node:tty";
import type { Screen } from "@orecart/core/puzzle";
import picocolors from "picocolors";

export const onTerminal = isatty(2) && process.env.TERM !== "dumb";

const colours = picocolors.createColors(onTerminal && !process.env.NO_COLOR);

type Colour = "bold" | "dim" | "red" | "green" | "yellow";

export function paint(colour: Colour, text: string): string {
  return colours[colour](text);
}

/** The caller makes any user's text in `lines` printable. */
export function say(...lines: string[]): void {
  try {
    writeSync(2, lines.map((line) => `${line}\n`).join(""));
  } catch {
    // With standard error closed there is nobody to tell.
  }
}

const PIPE_COLUMNS = 120;
const FEWEST_COLUMNS = 20;

/** Standard output, as a drawing needs to know it. */
export function screen(): Screen {
  const { COLUMNS, FORCE_COLOR, NO_COLOR, TERM } = process.env;
  const isTerminal = isatty(1);
  const isWanted = FORCE_COLOR ? FORCE_COLOR !== "0" : isTerminal && TERM !== "dumb";
  const columns =
    Number.parseInt(COLUMNS ?? "", 10) || (isTerminal && process.stdout.columns) || PIPE_COLUMNS;
  return {
    columns: Math.max(FEWEST_COLUMNS, columns),
    colors: picocolors.createColors(isWanted && !NO_COLOR),
  };
}

/** The signals with which a user or a system asks a process to stop. */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Calls `tidy` on Ctrl-C, then dies of the same signal, as a shell expects. Returns a function that stops
 * listening.
 */
export function onInterrupt(tidy: () => void): () => void {
  const stop = () => {
    for (const signal of SIGNALS) process.off(signal, handle);
  };
  const handle = (signal: NodeJS.Signals) => {
    stop();
    tidy();
    process.kill(process.pid, signal);
    // A container's first process does not die of a signal that it has no handler for.
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of SIGNALS) process.on(signal, handle);
  return stop;
}
