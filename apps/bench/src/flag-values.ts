import { parseWhole } from "@orecart/core/puzzle";
import { InvalidArgumentError } from "commander";

/** `parseWhole`, with the error that makes commander name the flag. */
export const whole = (min: number, max: number) => (text: string) => {
  try {
    return parseWhole(min, max)(text);
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
};
