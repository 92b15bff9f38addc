import { asTyped, flagOf } from "@orecart/messages/options";

/** Writes options as they would be typed on the command line, such as `--strict --max-steps 100`. */
export function optionsOf(options: Record<string, unknown>): string {
  return Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => (value === true ? flagOf(name) : `${flagOf(name)} ${asTyped(value)}`))
    .join(" ");
}
