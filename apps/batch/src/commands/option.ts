import { formatBytes } from "@orecart/messages";
import { InvalidArgumentError, Option } from "commander";
import type { Setting } from "../options/settle.ts";

/** A commander option whose parser may throw a plain Error. */
export function option(flag: string, description: string, parse?: (text: string) => unknown): Option {
  const created = new Option(flag, description);
  if (!parse) return created;
  return created.argParser((text) => {
    try {
      return parse(text);
    } catch (error) {
      throw new InvalidArgumentError((error as Error).message);
    }
  });
}

/** The flag for a setting, with its default in the help. */
export function flagFor<T>(setting: Setting<T>, flag: string, description: string): Option {
  const { read, fallback } = setting;
  const shown = flag.endsWith("<size>") ? formatBytes(Number(fallback)) : undefined;
  return option(flag, description, read).default(fallback, shown);
}
