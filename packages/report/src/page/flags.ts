import { asTyped, flagOf } from "@orecart/messages/options";

/** The options that were given, as they would be typed. */
export function optionsOf(options: Record<string, unknown>): string {
  return Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => (value === true ? flagOf(name) : `${flagOf(name)} ${asTyped(value)}`))
    .join(" ");
}
