import { printable } from "@orecart/messages";
import { asTyped, flagOf } from "@orecart/messages/options";

/** Writes options as they would be typed on the command line, such as `--strict --max-steps 100`. */
export function optionsOf(options: Record<string, unknown>): string {
  return Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => (value === true ? flagOf(name) : `${flagOf(name)} ${shellWord(asTyped(value))}`))
    .join(" ");
}

/** Writes the command that draws an input, so that it can be pasted into a POSIX shell whatever the input is called. */
export function showCommand(name: string, flags: string): string {
  const word = shellWord(printable(name));
  const words = name.startsWith("-") ? [flags, "--", word] : [word, flags];
  return ["orecart show", ...words].filter(Boolean).join(" ");
}

function shellWord(text: string): string {
  return /^[\w./,:-][\w./,:#=+@-]*$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
