/** Everything for people goes to standard error, through here. */
import { writeSync } from "node:fs";
import { stat } from "../sources/stat.ts";

/** Loading node:tty is slow, and a file or pipe can be told from a terminal without it. */
export function isTerminal(fd: number): boolean {
  return stat(fd).isCharacterDevice() && process.getBuiltinModule("node:tty").isatty(fd);
}

export const onTerminal = isTerminal(2) && process.env.TERM !== "dumb";

type Colour = "bold" | "dim" | "red" | "green" | "yellow";

export function paint(colour: Colour, text: string): string {
  if (!onTerminal || process.env.NO_COLOR) return text;
  const picocolors: typeof import("picocolors") = require("picocolors");
  return picocolors.createColors(true)[colour](text);
}

/** A user's text, made unable to move the cursor, change colours or reverse the line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, "0")}`;
  });
}

/** The caller makes any user's text in `lines` printable. */
export function say(...lines: string[]): void {
  try {
    writeSync(2, lines.map((line) => `${line}\n`).join(""));
  } catch {
    // With standard error closed there is nobody to tell.
  }
}

/** 1234567 as 1,234,567. `toLocaleString` would add 10 ms to every start. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
