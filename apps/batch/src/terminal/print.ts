/** Everything for people goes to standard error, through here. */

import { writeSync } from "node:fs";
import { createRequire } from "node:module";
import { stat } from "@orecart/sources";

/** Loading node:tty is slow, and a file or pipe can be told from a terminal without it. */
export function isTerminal(fd: number): boolean {
  return stat(fd).isCharacterDevice() && process.getBuiltinModule("node:tty").isatty(fd);
}

export const onTerminal = isTerminal(2) && process.env.TERM !== "dumb";

type Colour = "bold" | "dim" | "red" | "green" | "yellow";

export function paint(colour: Colour, text: string): string {
  if (!onTerminal || process.env.NO_COLOR) return text;
  const picocolors: typeof import("picocolors") = createRequire(import.meta.url)("picocolors");
  return picocolors.createColors(true)[colour](text);
}

/** The caller makes any user's text in `lines` printable. */
export function say(...lines: string[]): void {
  try {
    writeSync(2, lines.map((line) => `${line}\n`).join(""));
  } catch {
    // With standard error closed there is nobody to tell.
  }
}
