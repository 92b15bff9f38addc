import { InvalidArgumentError, Option } from "commander";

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
